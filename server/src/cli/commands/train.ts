import { Option, type Command } from "commander";
import { InputError } from "../../input-error.ts";
import type { RetrainRequest } from "../../node/training/job.ts";
import { LANGUAGES } from "../../model/text/languages.ts";
import { listening, listSkippedOption } from "../listening.ts";
import { columnOption, examples, formatOption, pathsArgument, schemeOption } from "../options.ts";
import { print, printJson } from "../terminal.ts";

interface Options extends Omit<RetrainRequest, "paths"> {
  readonly reset?: boolean;
  readonly undo?: boolean;
  readonly listSkipped?: boolean;
  readonly format: string;
}

export function register(program: Command): void {
  program
    .command("train")
    .description("Train a model on your own papers, and show whether it got better")
    .addArgument(pathsArgument().argOptional())
    .option(
      "--out <dir>",
      "the model folder to write (default: your own, which every command uses)",
    )
    .addOption(
      schemeOption("the scheme to learn (default: the one that most papers use)").conflicts(
        "taxonomy",
      ),
    )
    .option("--from-scratch", "start empty, not from the shipped model")
    .option("--method <method>", "a published method, trained from scratch")
    .option("--taxonomy <file>", "your own tree: SKOS, Annif's subjects.tsv, or a list of paths")
    .addOption(
      new Option("--language <language>", "the language of the papers")
        .choices(LANGUAGES)
        .default("en"),
    )
    .option("--no-check", "skip the figures, and use the new model even if it is worse")
    .addOption(
      new Option(
        "--reset",
        "set your own retrained model aside, and go back to the shipped one",
      ).conflicts(["out", "method", "taxonomy", "fromScratch"]),
    )
    .addOption(
      new Option("--undo", "bring back the model that the last run replaced").conflicts([
        "reset",
        "method",
        "taxonomy",
        "fromScratch",
      ]),
    )
    .addOption(columnOption())
    .addOption(listSkippedOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "Adapt the shipped model to your papers": "ccs-lens train papers/",
        "Make a model folder to share": "ccs-lens train corpus.csv --out lab-model",
        "Learn your own tree, in Portuguese":
          "ccs-lens train artigos.csv --taxonomy temas.rdf --language pt --out modelo",
        "Bring back the model from before the last run": "ccs-lens train --undo",
        "Go back to the shipped model": "ccs-lens train --reset",
      }),
    )
    .action(async (paths: string[], options: Options, command: Command) => {
      const action = options.reset ? "reset" : options.undo && "undo";
      if (action && paths.length > 0) command.error(`error: --${action} takes no path`);
      if (!action && paths.length === 0) command.error("error: missing required argument 'path'");
      await (action ? { reset, undo }[action](options) : train(paths, options));
    });
}

async function reset({ scheme, format }: Options): Promise<void> {
  const { resetModels } = await import("../../node/models/previous.ts");
  const removed = resetModels(scheme);
  if (format === "json") await printJson({ removed });
  else if (removed.length === 0) await print("The shipped model is already in use.");
  else {
    await print(`Back to the shipped model for ${removed.join(" and ")}.`);
    await print(`Your model is kept. "ccs-lens train --undo" brings it back.`);
  }
}

async function undo({ out, scheme, format }: Options): Promise<void> {
  const { undoTraining } = await import("../../node/models/previous.ts");
  const restored = undoTraining(out, scheme);
  if (restored.length === 0) {
    throw new InputError(`Nothing to undo: no earlier model is kept${out ? ` in ${out}` : ""}.`);
  }
  if (format === "json") await printJson({ restored });
  else
    await print(
      `Back to the previous model for ${restored.join(" and ")}. Run this again to redo.`,
    );
}

async function train(paths: readonly string[], options: Options): Promise<void> {
  const { retrain } = await import("../../node/training/retrain.ts");
  const { report, validation, ...outcome } = await listening(options, (listener) =>
    retrain({ ...options, paths }, listener),
  );
  if (options.format === "text") await print(report.join("\n"));
  else await printJson({ ...outcome, ...validation });
}
