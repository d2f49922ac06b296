import { percent } from "../../amounts.ts";
import type { Span } from "../../paper/files.ts";
import { RELEVANCE, type Choice, type Paper } from "../../paper/paper.ts";
import { choiceLike, weightOf } from "../../rules/claims.ts";
import type { Fix } from "../../rules/finding.ts";
import { removal, revision } from "../../rules/fixes.ts";
import { choicesOf, insertions } from "../../rules/insertion.ts";
import type { Rankings } from "../../rules/rule.ts";
import { nameOf } from "../../rules/wording.ts";
import { areRelated, isDeclarable, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { claimsAt, ownClaims, type ResolvedClaim } from "./concepts.ts";
import { predict, type Draft } from "./draft.ts";

/** How many concepts a menu offers to add, or to narrow to. */
const OFFERED = 5;

/** Ways to change a declaration that is already correct, at a place in it or where it belongs. */
export function refactorings(host: Host, draft: Draft, span: Span, rankings: Rankings): Fix[] {
  const { paper } = draft;
  const { schemes } = host.models;
  const own = ownClaims(host, draft, rankings);
  if (own.length === 0) return insertions(paper, { schemes, rankings });
  const taken = new Set(own.map(({ concept }) => concept.key));
  const canAdd = (concept: Concept): boolean => isDeclarable(concept) && !taken.has(concept.key);
  const [claim, another] = claimsAt(host, paper, span);
  const scheme = claim?.scheme ?? paper.dialect.scheme;
  const probabilityOf = rankings[scheme] ? predict(host, draft, scheme).probabilityOf : () => 0;
  const additions = (rankings[scheme]?.suggestions ?? []).flatMap((suggestion) =>
    choicesOf([suggestion], scheme, schemes)
      // Beside its own ancestor or descendant, it would be redundant.
      .filter(
        ({ concept }) => canAdd(concept) && !own.some((it) => areRelated(it.concept, concept)),
      )
      .map((add) => ({
        add,
        title: `Add ${nameOf(add.concept)} (${percent(suggestion.probability)})`,
      })),
  );
  return [
    ...(claim && !another ? rewrites(paper, claim, canAdd, probabilityOf) : []),
    ...additions
      .slice(0, OFFERED)
      .flatMap(({ title, add }) => revision(paper, title, "candidate", [{ add }])),
  ];
}

function rewrites(
  paper: Paper,
  { concept, entry, entries }: ResolvedClaim,
  canAdd: (concept: Concept) => boolean,
  probabilityOf: (concept: Concept) => number,
): Fix[] {
  const replace = (title: string, add: Choice): Fix[] =>
    revision(
      paper,
      title,
      "candidate",
      entries.map((remove) => ({ remove, add })),
    );
  // Descriptors belong to their code, so only a weight moves along.
  const move = (verb: string, to: Concept): Fix[] =>
    replace(`${verb} to "${to.label}"`, { concept: to, weight: choiceLike(entry, to).weight });
  const weights = concept.scheme === "ccs2012" ? [...RELEVANCE] : [];
  return [
    ...weights
      .filter(([weight]) => weight !== weightOf(entry))
      .flatMap(([weight, name]) =>
        replace(`Set relevance to ${name} (${weight})`, { concept, weight }),
      ),
    ...concept.children
      .filter(canAdd)
      .sort((a, b) => probabilityOf(b) - probabilityOf(a))
      .slice(0, OFFERED)
      .flatMap((child) => move("Narrow", child)),
    ...(concept.parent && canAdd(concept.parent) ? move("Widen", concept.parent) : []),
    ...removal(paper, `Remove ${nameOf(concept)}`, "candidate", entries),
  ];
}
