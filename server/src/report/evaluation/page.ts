import type { Evaluation, Result } from "../../evaluate/result.ts";
import { barChart, lineChart } from "../charts.ts";
import { html, table, type Content, type Html } from "../html.ts";
import { page } from "../page.ts";
import { MARGINS, TITLES } from "./figures.ts";
import {
  areasTable,
  confusionsTable,
  corpusSummary,
  corpusTable,
  levelTables,
  mainF,
  measuresTable,
  overviewTables,
  type Table,
} from "./tables.ts";

/** More series than this in one chart cannot be told apart. */
const MAX_SERIES = 4;
/** The hit rate of fewer suggestions is noise. */
const MIN_BIN_SIZE = 10;

const rounded = (figure = 0): number => Number(figure.toFixed(3));

const titled = ({ title, headings, rows }: Table): Content =>
  rows.length === 0 ? "" : [html`<h3>${title}</h3>`, table(headings, rows)];

const section = (title: string, explanation: string, ...content: Content[]): Html =>
  html`<h2>${title}</h2>
    <p class="quiet">${explanation}</p>
    ${content}`;

function methodsChart(results: readonly Result[]): Html {
  return barChart(
    "Methods side by side",
    results.map(({ method }) => method),
    (["ndcgAt5", mainF(results)] as const).map((name) => ({
      name: TITLES[name],
      values: results.map((result) => rounded(result[name])),
    })),
  );
}

/** The F of each method in each part of the tree. All methods have the same parts. */
function partsChart(
  caption: string,
  results: readonly Result[],
  partsOf: (result: Result) => readonly { name: string; f: number }[],
): Html {
  const [first = []] = results.map(partsOf);
  const series = results.map((result) => ({
    name: result.method,
    values: partsOf(result).map(({ f }) => rounded(f)),
  }));
  return barChart(
    caption,
    first.map(({ name }) => name),
    series,
  );
}

function calibrationChart(results: readonly Result[]): Html {
  return lineChart("Calibration", { x: "Stated probability", y: "Share that was declared" }, [
    ...results.map(({ method, calibration }) => ({
      name: method,
      points: calibration
        .filter(({ suggestions }) => suggestions >= MIN_BIN_SIZE)
        .map(({ probability, hitRate }) => [probability, hitRate] as const),
    })),
    { name: "Perfect", points: [0, 1].map((end) => [end, end] as const), dashed: true },
  ]);
}

function learningChart(results: readonly Result[]): Html {
  const lines = results.flatMap(({ method, learningCurve }) =>
    learningCurve
      ? { name: method, points: learningCurve.map((at) => [at.trainedOn, at.ndcgAt5] as const) }
      : [],
  );
  if (lines.length === 0) return html`<p>For a learning curve, cross-validate with --folds.</p>`;
  return lineChart("Learning curve", { x: "Training papers", y: TITLES.ndcgAt5 }, lines);
}

function details(result: Result): Content {
  return [measuresTable, areasTable, confusionsTable].map((tableOf) => titled(tableOf(result)));
}

export function evaluationPage({ scheme, design, corpus, results }: Evaluation): string {
  const ranked = results.toSorted((a, b) => b.ndcgAt5 - a.ndcgAt5);
  const charted = ranked.slice(0, MAX_SERIES);
  const cut =
    results.length > MAX_SERIES ? ` The charts show the best ${MAX_SERIES} methods by nDCG@5.` : "";
  return page(`Evaluation on ${scheme === "custom" ? "your own taxonomy" : scheme}`, [
    html`<p>${design} ${MARGINS}</p>`,
    section(
      "Overall",
      "nDCG@5, Hit@5 and P@1 measure the ranked suggestions. Each F measures the recommended set. Authors declare only some of the concepts that fit, so no method comes near 1.",
      methodsChart(ranked),
      overviewTables(results).map(titled),
    ),
    section(
      "By level and by area",
      `For each level, concepts are replaced by their ancestors at that level.${cut}`,
      partsChart("F by level", charted, ({ levels }) =>
        levels.map(({ level, f }) => ({ name: `Level ${level}`, f })),
      ),
      partsChart("F by area", charted, ({ areas }) =>
        areas.map(({ label, papers, f }) => ({ name: `${label} (${papers})`, f })),
      ),
      results.length > 1 ? levelTables(results).map(titled) : "",
    ),
    section(
      "Calibration and learning",
      `On the dashed line, a suggestion in the top five is right as often as its probability says. A learning curve that still rises means that more papers would help.${cut}`,
      calibrationChart(charted),
      learningChart(charted),
    ),
    section(
      "In detail",
      "Every measure, each area, and the most frequent mistakes.",
      ranked.map(
        (result, place) =>
          html`<details ${place === 0 ? "open" : ""}>
            <summary>${result.method}</summary>
            ${details(result)}
          </details>`,
      ),
    ),
    section("The papers", corpusSummary(corpus), titled(corpusTable(corpus))),
  ]);
}
