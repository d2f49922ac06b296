/** Concepts in each form that a submission asks for, ready to paste. */
import { writeFragment } from "../../formats/latex/fragment.ts";
import { lineRuns } from "../../formats/prose/line.ts";
import { InputError } from "../../input-error.ts";
import { ccsXml } from "../../paper/ccsxml.ts";
import type { Choice, Dialect } from "../../paper/paper.ts";
import { convertAll } from "../../taxonomy/crosswalk.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { fromRef, printedChoices, toRef } from "./concepts.ts";
import type { Draft } from "./draft.ts";
import type { ConceptRef, FormName, Forms } from "./types.ts";

/** The scheme that a form is written in. `preferred` counts where the form allows a choice. */
export function schemeOfForm(form: FormName, dialect?: Dialect, preferred?: AcmScheme): AcmScheme {
  if (form === "xml") return "ccs2012";
  if (form === "arxiv") return "ccs1998";
  const printable = form === "latex" && dialect?.latexBlock ? dialect.accepts : SCHEMES;
  return preferred && printable.includes(preferred) ? preferred : (dialect?.scheme ?? "ccs2012");
}

const byRelevance = (choices: readonly Choice[]): Choice[] =>
  choices.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0));

/** The choices in a scheme or, if there are none, the counterparts of the others. */
function choicesIn(scheme: AcmScheme, all: readonly Choice[], schemes: Schemes): Choice[] {
  const own = all.filter(({ concept }) => concept.scheme === scheme);
  if (own.length > 0 || scheme === "terms") return own;
  // The 1998 scheme has no weights, but its first entry is the primary one.
  return convertAll(byRelevance(all), scheme, schemes).map((choice, place) =>
    scheme === "ccs2012" ? { ...choice, weight: place === 0 ? 500 : 300 } : choice,
  );
}

/** Every form of these concepts. The LaTeX is for the paper's class, or else for ACM's own. */
export function pasteForms(host: Host, concepts: readonly ConceptRef[], dialect?: Dialect): Forms {
  const { schemes } = host.models;
  const all = concepts.map((ref) => fromRef(host, ref));
  const given = SCHEMES.filter((scheme) => concepts.some((it) => it.scheme === scheme));
  const preferred = given.find((scheme) => scheme === dialect?.scheme) ?? given[0];
  const choicesFor = (form: FormName): Choice[] =>
    choicesIn(schemeOfForm(form, dialect, preferred), all, schemes);

  const is2012 = schemeOfForm("latex", dialect, preferred) === "ccs2012";
  const block = new Set([
    ...choicesFor("latex"),
    ...(is2012 ? [] : choicesIn("terms", all, schemes)),
  ]);
  const xml = choicesFor("xml");
  const runs = lineRuns(choicesFor("line"));
  return {
    latex:
      dialect?.latexBlock?.([...block], schemes) ??
      writeFragment(is2012 ? "acmart" : "sig-alternate", [...block], schemes),
    xml: xml.length > 0 ? ccsXml(xml) : "",
    line: runs.map(({ text }) => text).join(""),
    arxiv: [...new Set(choicesFor("arxiv").map(({ concept }) => concept.id))].join("; "),
    runs,
  };
}

/** Every form of what the paper declares. A template's sample does not count. */
export function declaredForms(host: Host, draft: Draft): Forms {
  const choices = printedChoices(host, draft);
  if (choices.length === 0) throw new InputError("The paper declares no CCS concepts yet.");
  return pasteForms(host, choices.map(toRef), draft.paper.dialect);
}

/** The XML alone, which submission forms ask for. General Terms have none. */
export function declaredXml(host: Host, draft: Draft): string {
  const { xml } = declaredForms(host, draft);
  if (!xml) throw new InputError("The paper declares no CCS 2012 concepts yet.");
  return xml;
}
