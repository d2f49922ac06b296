import { entriesOf } from "../../paper/declared.ts";
import type { Entry } from "../../paper/paper.ts";
import { SCHEMES, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { claimsOf } from "../claims.ts";
import type { Fix } from "../finding.ts";
import { certainIf, removal } from "../fixes.ts";
import { insertions, schemesToInsert, whyNoInsertion } from "../insertion.ts";
import { rebuildFixes } from "../rebuilding.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { fittingConcept, isPlaceholder, sampleEntries } from "../samples.ts";
import { formWording, nameOf } from "../wording.ts";

export const templateSample: Rule = {
  code: "template-sample",
  severity: "warning",
  certain: true,
  summary: "The paper still has the template's example concepts.",
  explanation: `The templates of acmart, SIGPLAN, sigchi, egpubl, LIPIcs, sig-alternate and sigplanconf, and ACM's Word templates, come with example concepts.
Most of those are real concepts, so only a whole example is reported, never a single concept.
If the set does describe your paper, silence the rule.`,
  howToFix: `Replace the example with the recommended set, which \`fix --insert\` does, or with one of the top five suggestions.
If you have added concepts of your own, remove the example. That fix is certain for placeholders.
If only the XML or only \`\\ccsdesc\` still holds the example, it is rebuilt from the other.
If the paper's text supports one of the example's concepts, no fix is applied without your choice.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[100]{Replace ccsdesc macro with valid one}`,
  },

  *check(context) {
    const { paper, declarations, rankings } = context;
    const sample = sampleEntries(paper);
    const [first] = sample;
    if (!first) return;
    const run = declarations.find(({ entries }) => entries.includes(first));
    const inSample = new Set(sample);
    const fixes = fixesFor(context, inSample);
    const fitting = fittingConcept(sample, paper, rankings);
    const advice = fitting
      ? `${nameOf(fitting)} may fit the paper, so decide yourself what to keep.`
      : (whyNoInsertion(paper, rankings) ?? "Replace it with concepts that fit the paper.");
    const place = run?.hiddenSample ? `, in ${formWording(paper).xmlPlace}` : "";
    yield {
      message: `The paper still declares the template's example${place}. ${advice}`,
      span: run?.entries.every((entry) => inSample.has(entry)) ? run.span : first.span,
      fixes: fitting ? fixes.map((fix) => ({ ...fix, kind: "candidate" })) : fixes,
      covers: sample,
      supersedes: ["xml-mismatch"],
    };
  },
};

function fixesFor(context: RuleContext, sample: ReadonlySet<Entry>): Fix[] {
  const { paper, schemes } = context;
  const { declarations } = paper;
  const own = declarations.map((declaration) => ({
    ...declaration,
    entries: declaration.entries.filter((entry) => !sample.has(entry)),
  }));
  const onlySample = SCHEMES.filter(
    (scheme) => entriesOf(declarations, scheme).length > 0 && entriesOf(own, scheme).length === 0,
  );
  const hasOwn = own.some(({ scheme, entries }) => scheme !== "terms" && entries.length > 0);
  if (!hasOwn) {
    const replaced = new Set<AcmScheme>([...schemesToInsert(paper), ...onlySample]);
    return insertions(paper, context, [...replaced]);
  }
  const isTheSample = (entries: readonly Entry[]): boolean =>
    entries.length === sample.size && entries.every((entry) => sample.has(entry));
  if (isTheSample(entriesOf(declarations, "terms"))) return insertions(paper, context, ["terms"]);
  const stale = (["xml", "printed"] as const).find((form) =>
    isTheSample(entriesOf(declarations, "ccs2012", form)),
  );
  if (!stale) {
    const entries = context.claims.flatMap((it) =>
      it.entries.some((one) => sample.has(one)) ? it.entries : [],
    );
    return removal(paper, "Remove the example", certainIf(entries.every(isPlaceholder)), entries);
  }
  const { printed } = formWording(paper);
  const title =
    stale === "xml" ? `Rebuild the XML from ${printed}` : `Rebuild ${printed} from the XML`;
  const claims = claimsOf(own, schemes).filter(({ scheme }) => scheme === "ccs2012");
  return rebuildFixes(context, title, "certain", claims, sample);
}
