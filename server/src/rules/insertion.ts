import { percent } from "../amounts.ts";
import type { Suggestion } from "../model/ranking.ts";
import { entriesOf } from "../paper/declared.ts";
import type { Choice, Paper } from "../paper/paper.ts";
import { planDeclare } from "../paper/plan.ts";
import { unreadWarning } from "../paper/unread.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { isDeclarable, type AcmScheme } from "../taxonomy/taxonomy.ts";
import type { Fix } from "./finding.ts";
import { fixOf } from "./fixes.ts";
import { placeholderIn } from "./placeholder-text.ts";
import type { Rankings, RuleContext } from "./rule.ts";
import { listOf, nameOf, SCHEME_NAMES } from "./wording.ts";

const OFFERED = 5;
const HIGHEST_WEIGHT = 500;

/** What may be written of these. A published method may stop at an area, or at a retired code. */
export function choicesOf(
  suggestions: readonly Suggestion[],
  scheme: AcmScheme,
  schemes: Schemes,
): Choice[] {
  return suggestions.flatMap(({ id, weight, descriptors }) => {
    const concept = schemes[scheme].get(id);
    if (!concept || !isDeclarable(concept)) return [];
    return scheme === "ccs2012" ? { concept, weight } : { concept, descriptors };
  });
}

/** The scheme that the class uses, then General Terms if it prints them and the paper has none. */
export function schemesToInsert({ dialect, declarations }: Paper): AcmScheme[] {
  const lacksTerms = entriesOf(declarations, "terms").length === 0;
  return dialect.scheme === "ccs1998" && dialect.accepts.includes("terms") && lacksTerms
    ? [dialect.scheme, "terms"]
    : [dialect.scheme];
}

/** Why the model's suggestions must not be written into this paper, as a sentence for the user. */
export function whyNoInsertion(
  paper: Paper,
  rankings: Rankings,
  scheme: AcmScheme = paper.dialect.scheme,
): string | undefined {
  const part = placeholderIn(paper);
  const unwritten = part && `The ${part} is still a placeholder. Write it first.`;
  return unreadWarning(paper) ?? unwritten ?? rankings[scheme]?.abstention;
}

function namesOf(choices: readonly Choice[]): string {
  const labels = choices.map(({ concept, descriptors = [] }) => {
    if (concept.scheme !== "ccs1998") return `"${concept.label}"`;
    return descriptors.length > 0
      ? `${nameOf(concept)} [${descriptors.join(", ")}]`
      : nameOf(concept);
  });
  return listOf(labels, "conjunction");
}

/**
 * The fixes that write the model's suggestions: the recommended set, then each of the top five by
 * itself. They replace whatever the paper declares in the `replaced` schemes. The first of those is
 * the one to choose in, and any others get their recommended set with every fix.
 */
export function insertions(
  paper: Paper,
  { schemes, rankings }: Pick<RuleContext, "schemes" | "rankings">,
  replaced: readonly AcmScheme[] = schemesToInsert(paper),
): Fix[] {
  const [scheme, ...others] = replaced;
  if (!scheme || whyNoInsertion(paper, rankings, scheme)) return [];
  const recommended = (scheme: AcmScheme): Choice[] => {
    const all = rankings[scheme]?.suggestions ?? [];
    const chosen = all.filter((s) => s.recommended);
    const choices = choicesOf(chosen, scheme, schemes);
    // Where none of the set may be written, the most likely concept that may be written is used.
    return choices.length === 0 && chosen.length > 0
      ? choicesOf(all, scheme, schemes).slice(0, 1)
      : choices;
  };
  const insert = (what: string, kind: Fix["kind"], choices: Choice[]): Fix[] => {
    if (choices.length === 0) return [];
    const verb = entriesOf(paper.declarations, scheme).length > 0 ? "Replace with" : "Insert";
    const added = others.map((other) => ({ other, choices: recommended(other) }));
    const also = added
      .filter(({ choices }) => choices.length > 0)
      .map(({ other, choices }) => `, with the ${SCHEME_NAMES[other]} ${namesOf(choices)}`);
    const all = [...choices, ...added.flatMap((it) => it.choices)];
    return fixOf(`${verb} ${what}${also.join("")}`, kind, planDeclare(paper, replaced, all));
  };
  const set = recommended(scheme);
  const top = rankings[scheme]?.suggestions.slice(0, OFFERED) ?? [];
  return [
    ...insert(`the recommended ${SCHEME_NAMES[scheme]}: ${namesOf(set)}`, "recommended", set),
    ...top.flatMap((suggestion) =>
      insert(
        `"${suggestion.label}" (${percent(suggestion.probability)})`,
        "candidate",
        choicesOf([{ ...suggestion, weight: HIGHEST_WEIGHT }], scheme, schemes),
      ),
    ),
  ];
}
