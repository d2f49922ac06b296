import { InvalidArgumentError, Option, type Command } from "commander";
import type { EvaluationRequest } from "../../node/training/evaluation.ts";
import { LANGUAGES } from "../../model/text/languages.ts";
import { listening, listSkippedOption } from "../listening.ts";
import {
  columnOption,
  examples,
  formatOption,
  modelOption,
  pathsArgument,
  schemeOption,
  wholeNumber,
} from "../options.ts";
import { openService } from "../service.ts";

interface Options extends EvaluationRequest {
  readonly listSkipped?: boolean;
  readonly format: "text" | "json" | "html";
}

const DESIGNS = ["folds", "holdout", "leaveOneOut", "bootstrap"] as const;

/** The options that ask for methods to be trained, and so for no model to be read. */
const TRAINING_OPTIONS = [
  ...DESIGNS,
  "method",
  "ignoreSources",
  "learningCurve",
  "taxonomy",
  "language",
] as const;

function share(value: string): number {
  const number = value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : Number(value);
  if (number > 0 && number < 1) return number;
  throw new InvalidArgumentError("It must be a share between 0 and 1, such as 0.2 or 20%.");
}

function designOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.conflicts(DESIGNS.filter((design) => design !== option.attributeName()));
}

async function run(paths: string[], options: Options): Promise<void> {
  const { service, host } = await openService();
  const { compareMethods, scoreTrainedModel } = await import("../../node/training/evaluation.ts");
  const { printEvaluation } = await import("../evaluation-output.ts");
  const { model, scheme } = await service.settings(undefined, options);
  const trains = TRAINING_OPTIONS.some((name) => options[name] !== undefined);
  const learningCurve = options.learningCurve ?? options.format === "html";
  const request = { ...options, model, scheme, learningCurve };
  const evaluate = trains ? compareMethods : scoreTrainedModel;
  const evaluation = await listening(options, (listener) =>
    evaluate(host, paths, request, listener),
  );
  await printEvaluation(evaluation, options.format);
}

export function register(program: Command): void {
  program
    .command("evaluate")
    .description("Score a model on labelled papers, or train methods on them and compare")
    .addArgument(pathsArgument())
    .addOption(schemeOption("the labels to score; by default, those that most papers have"))
    .addOption(modelOption().conflicts([...TRAINING_OPTIONS]))
    .addOption(
      new Option("--trained-on <path>", "the model's own corpus, to score rare concepts").conflicts(
        [...TRAINING_OPTIONS],
      ),
    )
    .option(
      "--method <name>",
      "train this method, or all; repeat it to compare (in 5 folds by default)",
      (name, earlier?: readonly string[]) => [...(earlier ?? []), name],
    )
    .addOption(designOption("--folds <k>", "cross-validate in k folds").argParser(wholeNumber(2)))
    .addOption(designOption("--holdout <share>", "test on this share").argParser(share))
    .addOption(designOption("--leave-one-out", "test on each source or paper in turn"))
    .addOption(
      designOption("--bootstrap <rounds>", "train on resamples, and test on the rest").argParser(
        wholeNumber(1),
      ),
    )
    .option("--ignore-sources", "let one source's papers fall on both sides of a split")
    .option("--learning-curve", "also train on fewer papers, as the html format does")
    .addOption(new Option("--taxonomy <file>", "your own tree, as for train").conflicts("scheme"))
    .addOption(new Option("--language <language>", "the papers' language").choices(LANGUAGES))
    .option("--sample <n>", "use only n papers, drawn at random", wholeNumber(1))
    .option("--titles-only", "show the model only the title of each test paper")
    .option("--seed <n>", "for splits, samples and training", wholeNumber(0), 1)
    .option(
      "--acceptable-distance <links>",
      "how far off a concept still earns credit",
      wholeNumber(1),
    )
    .addOption(columnOption())
    .addOption(listSkippedOption())
    .addOption(formatOption("html"))
    .addHelpText(
      "after",
      examples({
        "Score the model in use on your papers": "ccs-lens evaluate papers/",
        "Compare two methods by cross-validation":
          "ccs-lens evaluate corpus.jsonl --folds 3 --method default --method santos",
        "Write a report on every method":
          "ccs-lens evaluate corpus.jsonl --method all --format html > report.html",
      }),
    )
    .action(run);
}
