import type { Command } from "commander";
import { percent } from "../../amounts.ts";
import { recommendedFirst } from "../../model/ranking.ts";
import { STANDARD_INPUT } from "../../service/files/locations.ts";
import type { FormName } from "../../service/authoring/types.ts";
import type { PolicyOptions } from "../../service/settings/policy.ts";
import type { Suggested } from "../../service/suggest.ts";
import {
  atLeastOption,
  examples,
  formatOption,
  modelOption,
  pathsArgument,
  schemeOption,
  topOption,
  withTrustOptions,
} from "../options.ts";
import { nextSteps } from "../next-steps.ts";
import { FORMS, isForm, printPasted } from "../pasting.ts";
import { withProgress } from "../progress.ts";
import { readable } from "../results.ts";
import { openService } from "../service.ts";
import { citation, conceptLines, labelOf, relevanceOf } from "../suggestions.ts";
import { oneLine, print, printJson, styled, write, type Text } from "../terminal.ts";

interface Options extends PolicyOptions {
  readonly top?: number;
  readonly atLeast?: number;
  readonly format: "text" | "json" | "csv" | FormName;
}

const SIMILAR_SHOWN = 3;

function described(suggested: Suggested): Text[] {
  const { id, title, scheme, calibrated, suggestions, abstention, similar } = suggested;
  const name = id === STANDARD_INPUT ? "Standard input" : oneLine(id);
  const lines: Text[][] = [[styled("bold", name), title && `: ${oneLine(title)}`], []];
  if (abstention) lines.push([styled("yellow", `  Nothing is recommended. ${abstention}`)], []);
  for (const suggestion of recommendedFirst(suggestions)) {
    const { recommended, probability, weight, evidence, coveredBy } = suggestion;
    const weighted = recommended && scheme === "ccs2012" ? `, ${relevanceOf(weight)}` : "";
    lines.push(
      conceptLines(
        `  ${recommended ? "*" : " "} ${percent(probability).padStart(4)}`,
        labelOf(suggestion) + weighted,
        [
          coveredBy && `covered by: ${coveredBy}`,
          evidence.length > 0 && `because of: ${evidence.join(", ")}`,
          recommended &&
            suggestion.similar[0] &&
            `similar paper with this concept: ${citation(suggestion.similar[0])}`,
        ],
      ),
    );
  }
  if (suggestions.some(({ recommended }) => recommended)) {
    const meaning = calibrated
      ? "the chance that authors would declare it"
      : "this method's own score, not a probability";
    lines.push([], [styled("dim", `  * Recommended. A percentage is ${meaning}.`)]);
  }
  if (similar.length > 0 && !abstention) {
    lines.push([], ["  Similar papers:"]);
    lines.push(...similar.slice(0, SIMILAR_SHOWN).map((paper) => [`    ${citation(paper)}`]));
  }
  return lines.flatMap((line) => [...line, "\n"]);
}

async function printCsv(results: AsyncIterable<Suggested>): Promise<void> {
  const { suggestionRow, suggestionsCsv } = await import("../../report/suggestions-csv.ts");
  const rows = [];
  for await (const result of results) rows.push(suggestionRow(result));
  if (rows.length > 0) await print(suggestionsCsv(rows));
}

async function run(paths: string[], options: Options): Promise<void> {
  const { service, targets } = await openService(paths);
  const { format } = options;
  await withProgress("Suggesting", async (progress) => {
    if (isForm(format)) {
      const pasted = service.pasteRecommended(targets, { ...options, form: format, progress });
      return printPasted(readable(pasted, paths), format);
    }
    if (format === "csv")
      return printCsv(readable(service.suggest(targets, { ...options, progress }), paths));
    let [last, count]: [Suggested | undefined, number] = [undefined, 0];
    for await (const result of readable(
      service.suggest(targets, { ...options, progress }),
      paths,
    )) {
      await (format === "json"
        ? printJson({ ...result, next: undefined })
        : print(...described(result)));
      [last, count] = [result, count + 1];
    }
    if (format === "text" && last) await write(...nextSteps(last, count > 1, options));
  });
}

export function register(program: Command): void {
  withTrustOptions(
    program
      .command("suggest")
      .description("Rank concepts for each paper, with the reasons")
      .addArgument(pathsArgument())
      .addOption(schemeOption("the scheme, if not the one that the paper's class uses"))
      .addOption(topOption("how many concepts to list (default: 5, or all that are recommended)"))
      .addOption(atLeastOption("recommend this many concepts or more"))
      .addOption(modelOption())
      .addOption(formatOption("csv", ...FORMS)),
  )
    .addHelpText(
      "after",
      examples({
        "A paper, by any of its files": "ccs-lens suggest paper.tex",
        "A block to paste into it": "ccs-lens suggest --format latex paper.tex",
        "Ten 1998 categories for a PDF": "ccs-lens suggest --scheme ccs1998 --top 10 paper.pdf",
        "An abstract alone": 'echo "We compile queries to GPU kernels." | ccs-lens suggest -',
        "Every record of a corpus": "ccs-lens suggest --format csv corpus.csv",
      }),
    )
    .action(run);
}
