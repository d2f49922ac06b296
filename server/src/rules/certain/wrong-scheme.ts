import { entriesOf } from "../../paper/declared.ts";
import type { Choice, Paper } from "../../paper/paper.ts";
import { planDeclare } from "../../paper/plan.ts";
import { convert, haveSameLabel, type Classification } from "../../taxonomy/crosswalk.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { displayName, isBelow, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { choiceLike, type Claim } from "../claims.ts";
import type { Fix } from "../finding.ts";
import { certainIf, fixOf, overlaps } from "../fixes.ts";
import { choicesOf } from "../insertion.ts";
import { hasConditionals } from "../rebuilding.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { asWritten, listOf, SCHEME_NAMES } from "../wording.ts";

const OFFERED = 3;

/** One thing to convert. Each descriptor of a 1998 code is a concept of its own in 2012. */
interface Part {
  readonly claim: Claim;
  /** Best first. */
  readonly counterparts: readonly Classification[];
  /** Whether the first counterpart leaves no choice to make, and loses nothing. */
  readonly certain: boolean;
}

export const wrongScheme: Rule = {
  code: "wrong-scheme",
  severity: "warning",
  certain: true,
  summary: "The paper uses the 1998 scheme but its class needs 2012, or the reverse.",
  explanation: `A class prints one scheme, and fails on the other or prints it wrongly.
This usually happens when a paper moves to another template.`,
  howToFix: `Convert with the table between the schemes, which is model-labelled. The fix is certain only if each entry has one clear match, and that match converts back to the entry.
\`ccs-lens convert\` lists the other matches. Where the paper also declares the right scheme, remove the wrong one.`,
  example: { latex: String.raw`\category{D.3.4}{Programming Languages}{Processors}[Compilers]` },

  *check(context) {
    const { paper, declarations, defects } = context;
    const { scheme: wanted, accepts } = paper.dialect;
    const used = wanted === "ccs2012" ? "ccs1998" : "ccs2012";
    const wrong = declarations.filter((d) => d.scheme === used && d.entries.length > 0);
    const marked = wrong.find(({ form }) => form === "printed") ?? wrong[0];
    if (!marked || accepts.includes(used)) return;
    const hasBoth = entriesOf(paper.declarations, wanted).length > 0;
    const advice = hasBoth ? `It has both, so remove the ${SCHEME_NAMES[used]}.` : "Convert them.";
    const remove = planDeclare(paper, [used], []);
    yield {
      message: `The paper declares ${SCHEME_NAMES[used]}, but the class needs ${SCHEME_NAMES[wanted]}. ${advice}`,
      span: marked.span,
      fixes: hasBoth
        ? fixOf(`Remove the ${SCHEME_NAMES[used]}`, "candidate", remove)
        : conversions(context, used),
      covers: [
        ...entriesOf(wrong, used),
        ...defects.filter((defect) => wrong.some(({ span }) => overlaps(span, defect.span))),
      ],
    };
  },
};

function partsOf({ paper, schemes, rankings }: RuleContext, claim: Claim): Part[] {
  const { concept, entry } = claim;
  if (!concept) return [{ claim, counterparts: [], certain: false }];
  const { scheme } = paper.dialect;
  const { descriptors = [] } = choiceLike(entry, concept);
  const each = descriptors.map((descriptor) => ({ concept, descriptors: [descriptor] }));
  return (each.length > 0 ? each : [{ concept }]).map((from) => {
    const all = convert(from, scheme, schemes);
    const counterparts = all.filter(({ concept }) => concept.parent);
    const [first] = counterparts;
    if (first) {
      const isClear = all.length === 1 || haveSameLabel(from, first);
      return { claim, counterparts, certain: isClear && convertsBack(first, from, schemes) };
    }
    // An area is never written, so the model chooses within it.
    const within = choicesOf(rankings[scheme]?.suggestions ?? [], scheme, schemes).filter(
      ({ concept }) => all.some((area) => isBelow(concept, area.concept)),
    );
    return { claim, counterparts: within, certain: false };
  });
}

/** Whether converting the counterpart back gives the original, so that nothing of it is lost. */
function convertsBack(
  counterpart: Classification,
  from: Classification,
  schemes: Schemes,
): boolean {
  const scheme = from.concept.scheme === "ccs2012" ? "ccs2012" : "ccs1998";
  const [back] = convert(counterpart, scheme, schemes);
  return back?.concept.key === from.concept.key && (!from.descriptors || haveSameLabel(back, from));
}

/**
 * The fixes that rewrite what is declared in one scheme in the class's own: with the best
 * counterpart of everything, and then with other counterparts where the first choice arises.
 */
function conversions(context: RuleContext, used: AcmScheme): Fix[] {
  const { paper, claims } = context;
  const { scheme: wanted, writer } = paper.dialect;
  if (!writer) return [];
  const parts = claims.filter(({ scheme }) => scheme === used).flatMap((c) => partsOf(context, c));
  const lost = parts.filter(({ counterparts }) => counterparts.length === 0);
  const dropped = listOf(
    [...new Set(lost.map(({ claim }) => asWritten(claim.entry)))],
    "conjunction",
  );
  const kind = certainIf(parts.every(({ certain }) => certain) && !hasConditionals(paper));
  const open = parts.find(({ certain, counterparts }) => !certain && counterparts.length > 1);
  const variants = Math.min(open?.counterparts.length ?? 1, OFFERED);
  return Array.from({ length: variants }, (_, variant) => {
    const chosen = parts.flatMap((part) => part.counterparts[part === open ? variant : 0] ?? []);
    const choices = merged(paper, chosen);
    if (choices.length === 0) return [];
    const names = choices.map(({ concept }) =>
      used === "ccs1998" ? `"${concept.label}"` : `"${displayName(concept)}"`,
    );
    const title = `Convert to ${listOf(names, "conjunction")}${dropped && `, and remove ${dropped}`}`;
    return fixOf(title, kind, planDeclare(paper, [used, wanted], choices));
  }).flat();
}

function merged({ dialect }: Paper, counterparts: readonly Classification[]): Choice[] {
  return [...new Set(counterparts.map(({ concept }) => concept))].map((concept, place) => {
    // The 1998 scheme has no weights, but its first entry is the primary one.
    if (dialect.scheme === "ccs2012") return { concept, weight: place === 0 ? 500 : 300 };
    const own = counterparts.filter((counterpart) => counterpart.concept === concept);
    return { concept, descriptors: [...new Set(own.flatMap((c) => c.descriptors ?? []))] };
  });
}
