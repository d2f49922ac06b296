import type { CorpusStatistics, LabelStatistics } from "../../evaluate/corpus-statistics.ts";
import type { Result } from "../../evaluate/result.ts";
import { TITLES, withMargin, type Figures, type MeasureName } from "./figures.ts";

/** What the terminal and the page both show. */
export interface Table {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export function corpusSummary({ papers, sources, words, vocabulary }: CorpusStatistics): string {
  const origin = sources > 1 ? ` from ${sources} sources` : "";
  return `Papers: ${papers}${origin}. Content words per paper: ${Math.round(words)}. Distinct stems: ${vocabulary}.`;
}

export function corpusTable(corpus: CorpusStatistics): Table {
  const row = (name: string, labels: LabelStatistics): string[] => [
    name,
    ...[labels.papers, labels.concepts, labels.conceptsUsed, labels.labelSets].map(String),
    labels.cardinality.toFixed(2),
    labels.density.toFixed(4),
  ];
  const levels = corpus.levels.length > 1 ? corpus.levels : [];
  return {
    title: "Corpus",
    headings: ["Labels", "Papers", "Concepts", "In use", "Label sets", "Cardinality", "Density"],
    rows: [row("As declared", corpus), ...levels.map((one) => row(`Level ${one.level}`, one))],
  };
}

/** A row for each method, and a column for each of the measures that was taken. */
function sideBySide(
  title: string,
  results: readonly Result[],
  figuresOf: (result: Result) => Figures | undefined,
  wanted: readonly MeasureName[],
): Table {
  const rows = results.flatMap((result) => {
    const figures = figuresOf(result);
    return figures ? { method: result.method, figures } : [];
  });
  const names = wanted.filter((name) => rows.some(({ figures }) => name in figures));
  return {
    title,
    headings: ["Method", ...names.map((name) => TITLES[name])],
    rows: rows.map(({ method, figures }) => [method, ...names.map((n) => withMargin(figures, n))]),
  };
}

/** The F that sums up a recommended set: hierarchical in a tree, micro in a flat list. */
export const mainF = (results: readonly Result[]): MeasureName =>
  results.some(({ areaF }) => areaF !== undefined) ? "hierarchicalF" : "microF";

/** The main measures, and the gain in each over the first method. */
export function overviewTables(results: readonly Result[]): Table[] {
  const names = ["ndcgAt5", "hitAt5", "precisionAt1", mainF(results), "areaF"] as const;
  return [
    sideBySide("Main figures", results, (result) => result, names),
    sideBySide(`Gain over ${results[0]?.method}`, results, ({ gain }) => gain, names),
  ].filter(({ rows }) => rows.length > 0);
}

export function levelTables(results: readonly Result[]): Table[] {
  const names = ["f", "precision", "recall", "microF", "macroF", "hammingLoss"] as const;
  return (results[0]?.levels ?? []).map(({ level, papers }, at) =>
    sideBySide(`Level ${level} (n = ${papers})`, results, ({ levels }) => levels[at], names),
  );
}

/** Every measure of one method: on the labels as declared, and at each level. */
export function measuresTable(result: Result): Table {
  const levels = result.levels.length > 1 ? result.levels : [];
  const names = (Object.keys(TITLES) as MeasureName[]).filter((name) => name in result);
  return {
    title: `Measures of ${result.method}`,
    headings: ["Measure", "As declared", ...levels.map(({ level }) => `Level ${level}`)],
    rows: [
      ["Papers", ...[result, ...levels].map(({ papers }) => String(papers))],
      ...names.map((name) => [
        TITLES[name],
        ...[result, ...levels].map((figures) => withMargin(figures, name)),
      ]),
    ],
  };
}

export function areasTable({ areas }: Result): Table {
  const names = ["f", "precision", "recall", "ndcgAt5"] as const;
  return {
    title: "Areas",
    headings: ["Area", "Papers", ...names.map((name) => TITLES[name])],
    rows: areas.map((area) => [
      area.label,
      String(area.papers),
      ...names.map((name) => withMargin(area, name)),
    ]),
  };
}

export function confusionsTable({ confusions }: Result): Table {
  return {
    title: "Most confused concepts",
    headings: ["Declared", "Recommended instead", "Times"],
    rows: confusions.map((one) => [one.declared.label, one.recommended.label, String(one.times)]),
  };
}
