import { CCSDESC } from "../forms/ccsdesc.ts";
import { freeText, labelled, SUBJCLASS } from "../forms/free-text.ts";
import { XML } from "../forms/xml.ts";
import { beforeTitlePage } from "../place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

const DAGSTUHL = /^(?:\w+-)?(lipics|oasics|darts|lites|tgdk)(?:-v(\d{4}))?(?![a-z])/;

/** The 2018 classes took 2012 concepts in the old command, as well as in the new one. */
const SUBJCLASS_2012 = freeText("subjclass", "ccs2012", "; ", labelled);

/** Dagstuhl's classes. Their `\category` is the paper's type, and has one argument. */
export function lipics(use: ClassUse): LatexClass | undefined {
  const [, series, year] = DAGSTUHL.exec(use.name) ?? [];
  if (!series) return undefined;
  const version = year ? Number(year) : undatedVersion(series, use);
  const common = { place: beforeTitlePage, printer: "maketitle" } as const;
  if (version < 2018) {
    return {
      ...common,
      scheme: "ccs1998",
      requires: ["ccs1998"],
      writes: { ccs1998: [SUBJCLASS] },
    };
  }
  return {
    ...common,
    scheme: "ccs2012",
    requires: ["ccs2012"],
    writes: { ccs2012: [CCSDESC] },
    reads: version === 2018 ? [XML, SUBJCLASS_2012] : [XML],
  };
}

/** The first classes had no year in their names, and copies of the later ones get renamed. */
function undatedVersion(series: string, { source, document }: ClassUse): number {
  if (source !== undefined) return source.includes("\\ccsdesc") ? 2021 : 2016;
  if (document.first("ccsdesc")) return 2021;
  return document.first("subjclass") || /^(?:lipics|oasics)$/.test(series) ? 2016 : 2021;
}
