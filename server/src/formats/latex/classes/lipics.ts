import { DEFAULT_WEIGHT } from "../../../paper/paper.ts";
import { pathOf } from "../../prose/paths.ts";
import { CCSDESC } from "../forms/ccsdesc.ts";
import type { Form } from "../forms/form.ts";
import { freeText, SUBJCLASS } from "../forms/free-text.ts";
import { XML } from "../forms/xml.ts";
import { inPreamble } from "../write/place.ts";
import { defines, type ClassUse, type LatexClass } from "./latex-class.ts";

const DAGSTUHL =
  /^(?:\w+-)?(lipics|oasics|darts|lites|tgdk|dagrep|dagman|dfu)(?:-v(\d{4}))?(?![a-z]|-master)/;

const FREE_TEXT = freeText(
  "subjclass",
  "ccs2012",
  "; ",
  ({ concept, weight = DEFAULT_WEIGHT }) => `\\ccsdesc[${weight}]{${pathOf(concept).join("~")}}`,
);

/** In the 2018 classes `\ccsdesc` only formats its argument, and belongs inside `\subjclass`. */
const SUBJCLASS_2018: Form = {
  ...FREE_TEXT,
  entry: (choice) => (choice.concept.scheme === "ccs2012" ? FREE_TEXT : SUBJCLASS).entry(choice),
  read(command, document, schemes) {
    const reading = FREE_TEXT.read(command, document, schemes);
    const entries = (reading ? document.within(command, reading.span) : [])
      .filter(({ name }) => name === "ccsdesc")
      .flatMap((inner) => CCSDESC.read(inner, document, schemes)?.entries ?? []);
    return reading && entries.length > 0 ? { ...reading, scheme: "ccs2012", entries } : reading;
  },
};

/** Dagstuhl's classes. Their `\category` is the paper's type, and has one argument. */
export function lipics(use: ClassUse): LatexClass | undefined {
  const [, series, year] = DAGSTUHL.exec(use.name) ?? [];
  if (!series) return undefined;
  const version = syntaxVersion(series, Number(year), use);
  const common = { place: inPreamble, printer: "end{abstract}" } as const;
  const writes = { ccs1998: [SUBJCLASS] };
  if (version < 2018) return { ...common, scheme: "ccs1998", requires: ["ccs1998"], writes };
  const recent = { ...common, scheme: "ccs2012", requires: ["ccs2012"] } as const;
  return version === 2018
    ? { ...recent, writes: { ccs2012: [SUBJCLASS_2018] }, reads: [XML, CCSDESC] }
    : {
        ...recent,
        writes: { ccs2012: [CCSDESC] },
        optionalXml: true,
        reads: [XML],
        rejects: [SUBJCLASS_2018],
      };
}

/** The year whose syntax the class takes. Its file knows best: copies get renamed, and v2018 changed. */
function syntaxVersion(series: string, year: number, { source = "", document }: ClassUse): number {
  const [ccsdesc, subjclass] = [defines(source, "ccsdesc"), defines(source, "subjclass")];
  if (subjclass) return ccsdesc ? 2018 : 2016;
  if (ccsdesc) return 2021;
  // The last release of lipics-v2018 fails on `\subjclass`, which its siblings still need.
  if (series === "lipics" && year === 2018 && !document.first("subjclass")) return 2021;
  if (year) return year;
  if (document.first("ccsdesc")) return 2021;
  return document.first("subjclass") || /^(?:lipics|oasics|dagrep|dagman|dfu)$/.test(series)
    ? 2016
    : 2021;
}
