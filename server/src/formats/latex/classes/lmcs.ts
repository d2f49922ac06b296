import { ACMCCS, SUBJCLASS } from "../forms/free-text.ts";
import type { Form } from "../forms/form.ts";
import { beforeTitlePage } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

/** The class is built on amsart, where `\subjclass` holds MSC codes such as 03B70. */
const CODED_SUBJCLASS: Form = {
  ...SUBJCLASS,
  read(command, document, schemes) {
    const reading = SUBJCLASS.read(command, document, schemes);
    return reading?.entries.some(({ id, concept }) => id ?? concept) ? reading : undefined;
  },
};

/** Logical Methods in Computer Science, which prints concepts and does not ask for them. */
export function lmcs({ name, source, document }: ClassUse): LatexClass | undefined {
  if (!name.startsWith("lmcs")) return undefined;
  const common = { requires: [], place: beforeTitlePage, printer: "maketitle" } as const;
  const early = source !== undefined && !source.includes("\\ACMCCS") && !document.first("ACMCCS");
  return early
    ? { ...common, scheme: "ccs1998", writes: { ccs1998: [CODED_SUBJCLASS] } }
    : { ...common, scheme: "ccs2012", writes: { ccs2012: [ACMCCS], ccs1998: [CODED_SUBJCLASS] } };
}
