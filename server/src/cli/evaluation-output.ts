import type { Evaluation } from "../evaluate/result.ts";
import { MARGINS } from "../report/evaluation/figures.ts";
import {
  corpusSummary,
  corpusTable,
  levelTables,
  measuresTable,
  overviewTables,
  type Table,
} from "../report/evaluation/tables.ts";
import { oneLine, print, styled } from "./terminal.ts";

/** The first column is a name, and the others are figures. */
async function printTable({ title, headings, rows }: Table): Promise<void> {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string =>
    widths
      .map((width, column) => oneLine(cells[column] ?? "")[column ? "padStart" : "padEnd"](width))
      .join("  ")
      .trimEnd();
  await print("\n", styled("bold", title));
  await print(styled("dim", line(headings)));
  for (const row of rows) await print(line(row));
}

async function printText({ scheme, design, corpus, results }: Evaluation): Promise<void> {
  await print(`Scheme: ${scheme}. Papers: ${corpus.papers}.`);
  for (const table of overviewTables(results)) await printTable(table);
  await print(`\n${design}\n${MARGINS}`);
  const details = results.length === 1 ? results.map(measuresTable) : levelTables(results);
  for (const table of [...details, corpusTable(corpus)]) await printTable(table);
  await print(corpusSummary(corpus));
}

const toFourPlaces = (_name: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(4)) : value;

export async function printEvaluation(
  evaluation: Evaluation,
  format: "text" | "json" | "html",
): Promise<void> {
  const { results, ...common } = evaluation;
  switch (format) {
    case "text":
      return printText(evaluation);
    case "html":
      return print((await import("../report/evaluation/page.ts")).evaluationPage(evaluation));
    case "json":
      for (const result of results)
        await print(JSON.stringify({ ...result, ...common }, toFourPlaces));
  }
}
