/** Turns a language model's reply, which is untrusted, into concepts that a paper may declare. */
import { InputError } from "../../input-error.ts";
import { RELEVANCE, type Choice } from "../../paper/paper.ts";
import { MEDIUM } from "../../rules/claims.ts";
import { nameOf, quote, SCHEME_NAMES } from "../../rules/wording.ts";
import { isBelow, isDeclarable, type AcmScheme, type Concept } from "../../taxonomy/taxonomy.ts";
import { conceptsNamed } from "../authoring/concept-names.ts";
import { toItem } from "../authoring/concepts.ts";
import { predict, type Draft } from "../authoring/draft.ts";
import type { Host } from "../ports.ts";
import { rankCandidates } from "./question.ts";
import { answerPart, entriesIn, LONGEST_REPLY, type ReplyEntry } from "./reply.ts";
import type { Answer } from "./types.ts";

/** Five are asked for. */
const MOST_ENTRIES = 10;
const LONGEST_REASON = 160;
const LONGEST_NAME = 300;

/** Without the characters that break a line, hide text or reverse it. */
const plain = (text: string): string => text.replace(/[\p{C}\s]+/gu, " ").trim();

function shortened(reason: string): string {
  const line = plain(reason);
  return line.length > LONGEST_REASON ? `${line.slice(0, LONGEST_REASON - 1)}…` : line;
}

/** The nearest of ACM's weights. A number on some other scale tells nothing. */
function weightOf(written = ""): number | undefined {
  const number = Number.parseFloat(written);
  if (number >= 100) return number >= 400 ? 500 : number >= 200 ? 300 : 100;
  return [...RELEVANCE].find(([, word]) => written.toLowerCase().startsWith(word))?.[0];
}

const isId = (name: string): boolean => /^[A-K]?[\d.m]+$/.test(name);

/** Gives the function that finds the concept which an entry means. */
function resolver(
  host: Host,
  draft: Draft,
  scheme: AcmScheme,
): (names: readonly string[]) => Choice | undefined {
  const { probabilityOf } = predict(host, draft, scheme);
  const { suggestions } = rankCandidates(host, draft, scheme);
  const candidates = new Map(suggestions.map((it) => [it.id, it]));
  const isCandidate = ({ concept }: Choice): boolean => candidates.has(concept.id);
  const likeliest = (choices: Choice[]): Choice | undefined =>
    choices.find(isCandidate) ??
    choices.toSorted((a, b) => probabilityOf(b.concept) - probabilityOf(a.concept))[0];
  const named = (name: string): Choice[] =>
    conceptsNamed(host.models.schemes, [scheme], name.slice(0, LONGEST_NAME));

  return (names) => {
    const labels = names.filter((name) => !isId(name));
    const byId = names.filter(isId).flatMap(named);
    const byLabel = labels.map(named).find((found) => found.length > 0) ?? [];
    const byBoth = byId.filter(({ concept }) => byLabel.some((it) => it.concept === concept));
    // A model recalls labels far better than ids, so beside a label only a copied id is believed.
    const believed = labels.length > 0 && scheme === "ccs2012" ? byId.filter(isCandidate) : byId;
    const choice = likeliest(byBoth) ?? likeliest(byLabel) ?? likeliest(believed);
    if (!choice) return undefined;
    const descriptors = choice.descriptors ?? candidates.get(choice.concept.id)?.descriptors;
    return { ...choice, descriptors };
  };
}

function whyDropped(concept: Concept, earlier: readonly Choice[]): string | undefined {
  if (!isDeclarable(concept)) return concept.retired ? "is retired" : "is a whole area";
  return earlier.some((it) => it.concept.key === concept.key) ? "is repeated" : undefined;
}

const isRunnerUp = ({ declare = "", weight }: ReplyEntry): boolean =>
  /^(false|no|0)$/i.test(declare) || weight === "0";

/** Throws an `InputError` if the reply names no concept that can be declared. */
export function readAnswer(
  host: Host,
  draft: Draft,
  reply: string,
  scheme: AcmScheme = draft.paper.dialect.scheme,
): Answer {
  const text = answerPart(reply);
  const entries = entriesIn(text.slice(0, LONGEST_REPLY));
  const resolve = resolver(host, draft, scheme);
  const kept: (Choice & { entry: ReplyEntry })[] = [];
  const dropped = new Set<string>();
  for (const entry of entries.slice(0, MOST_ENTRIES)) {
    const choice = resolve(entry.names);
    const why = choice && whyDropped(choice.concept, kept);
    if (!choice) {
      const name = entry.names.find((it) => !isId(it)) ?? entry.names.join(" ");
      dropped.add(`${quote(plain(name))} is not one of the ${SCHEME_NAMES[scheme]}.`);
    } else if (why) dropped.add(`${nameOf(choice.concept)} ${why}.`);
    else kept.push({ ...choice, entry });
  }
  if (kept.length === 0)
    throw new InputError(`The reply names none of the ${SCHEME_NAMES[scheme]}.`);
  if (entries.length > MOST_ENTRIES || text.length > LONGEST_REPLY)
    dropped.add("The reply is too long, so only its start was read.");

  const declared = kept.filter(({ entry }) => !isRunnerUp(entry)).map(({ concept }) => concept);
  const chosen = kept.map(({ entry, ...choice }, place) => {
    const { concept } = choice;
    const weight = weightOf(entry.weight) ?? (place === 0 ? 500 : MEDIUM);
    // In a list, the last cell may be the label itself.
    const isName = entry.reason && resolve([entry.reason])?.concept.key === concept.key;
    return {
      ...toItem(scheme === "ccs2012" ? { concept, weight } : choice),
      recommended: declared.includes(concept) && !declared.some((it) => isBelow(it, concept)),
      reason: isName ? "" : shortened(entry.reason ?? ""),
    };
  });
  return { chosen, dropped: [...dropped] };
}
