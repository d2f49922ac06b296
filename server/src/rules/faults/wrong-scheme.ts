import type { Choice, Paper } from "../../paper/paper.ts";
import { convert, isNamesake, type Classification } from "../../taxonomy/crosswalk.ts";
import { displayName, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { choiceOf, entriesOf, type Claim } from "../claims.ts";
import type { Fix } from "../finding.ts";
import { certainIf, fixOf, overlaps } from "../fixes.ts";
import type { Rule, Subject } from "../rule.ts";
import { listOf, SCHEME_NAMES } from "../wording.ts";

export const wrongScheme: Rule = {
  code: "wrong-scheme",
  severity: "warning",
  certain: true,
  summary: "The paper uses the 1998 scheme where its class wants 2012, or the reverse.",
  explanation: `A class prints one scheme, and has no commands for the other or garbles it.
This usually follows a move from one template to another.`,
  remedy: `Convert through the crosswalk, which is model-labelled. That is certain only where each entry has a sole counterpart or one of the same name.
\`ccs-lens convert\` lists the other counterparts. Where the paper also declares the right scheme, remove the wrong one.`,
  example: { latex: String.raw`\category{D.3.4}{Programming Languages}{Processors}[Compilers]` },

  *check(subject) {
    const { paper, declarations, defects } = subject;
    const { scheme: wanted, accepts } = paper.dialect;
    const used = wanted === "ccs2012" ? "ccs1998" : "ccs2012";
    const wrong = declarations.filter((d) => d.scheme === used && d.entries.length > 0);
    const marked = wrong.find(({ form }) => form === "printed") ?? wrong[0];
    if (!marked || accepts.includes(used)) return;
    const hasBoth = entriesOf(paper.declarations, wanted).length > 0;
    const advice = hasBoth ? "The paper has those too, so remove these." : "Convert them.";
    const remove = paper.dialect.writer?.declare([used], []);
    yield {
      message: `These are ${SCHEME_NAMES[used]}, but the class takes ${SCHEME_NAMES[wanted]}. ${advice}`,
      span: marked.span,
      fixes: hasBoth
        ? fixOf(`Remove the ${SCHEME_NAMES[used]}`, "candidate", remove)
        : conversions(subject, used),
      accountsFor: [
        ...entriesOf(wrong, used),
        ...defects.filter((defect) => wrong.some(({ span }) => overlaps(span, defect.span))),
      ],
    };
  },
};

/** What there is to convert in a claim: each descriptor of a 1998 code is a concept in 2012. */
function partsOf({ concept, entry }: Claim): Classification[] {
  if (!concept) return [];
  const { descriptors = [] } = choiceOf(entry, concept);
  return descriptors.length > 0
    ? descriptors.map((descriptor) => ({ concept, descriptors: [descriptor] }))
    : [{ concept }];
}

/** The conversion to each part's best counterpart, and then to the first part's other ones. */
function conversions({ paper, schemes, claims }: Subject, used: AcmScheme): Fix[] {
  const wrong = claims.filter(({ scheme }) => scheme === used);
  const parts = wrong.flatMap(partsOf).map((part) => {
    const all = convert(part, paper.dialect.scheme, schemes);
    return { part, options: all.filter(({ concept }) => concept.parent) };
  });
  const best = parts.flatMap(({ options }) => options.slice(0, 1));
  const settled = ({ part, options: [first, ...others] }: (typeof parts)[number]): boolean =>
    !!first && (others.length === 0 || isNamesake(part, first));
  const open = parts.find((part) => !settled(part));
  const certain = !open && wrong.every(({ concept }) => concept);
  const [chosen, ...alternatives] = open?.options.slice(0, 3) ?? [];
  return [
    best,
    ...alternatives.map((other) => best.map((b) => (b === chosen ? other : b))),
  ].flatMap((counterparts) => conversion(paper, used, certainIf(certain), counterparts));
}

function conversion(
  paper: Paper,
  used: AcmScheme,
  kind: Fix["kind"],
  counterparts: readonly Classification[],
): Fix[] {
  const { scheme, writer } = paper.dialect;
  const concepts = [...new Set(counterparts.map(({ concept }) => concept))];
  if (concepts.length === 0) return [];
  const choices = concepts.map((concept, place): Choice => {
    // The 1998 scheme has no weights, but its first entry is the primary one.
    if (scheme === "ccs2012") return { concept, weight: place === 0 ? 500 : 300 };
    const own = counterparts.filter((counterpart) => counterpart.concept === concept);
    return { concept, descriptors: [...new Set(own.flatMap((c) => c.descriptors ?? []))] };
  });
  const names = concepts.map((c) => `"${scheme === "ccs2012" ? c.label : displayName(c)}"`);
  const title = `Convert to ${listOf(names, "conjunction")}`;
  return fixOf(title, kind, writer?.declare([used, scheme], choices));
}
