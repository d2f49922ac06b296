import { Option, type Command } from "commander";
import { InputError } from "../../input-error.ts";
import type { FixOptions } from "../fixing.ts";
import {
  atLeastOption,
  columnOption,
  dryRunOption,
  examples,
  formatOption,
  modelOption,
  schemeOption,
} from "../options.ts";

async function run(
  paths: [string, ...string[]],
  options: FixOptions & { choose?: string },
): Promise<void> {
  const { choose, atLeast, insert } = options;
  if (atLeast && !insert) throw new InputError("--at-least needs --insert.");
  if (choose === undefined) return (await import("../fixing.ts")).fixPaths(paths, options);
  if (paths.length > 1) throw new InputError("With --choose, name one paper.");
  return (await import("../editing.ts")).revisePaper(paths[0], { choose }, options);
}

export function register(program: Command): void {
  program
    .command("fix")
    .description("Apply the fixes that are certain")
    .argument(
      "<path...>",
      "sources, folders or corpus files; - is standard input, which is fixed onto standard output",
    )
    .option(
      "--insert",
      "also write the recommended concepts where there are none, or only a sample",
    )
    .addOption(
      new Option(
        "--choose <id>",
        "apply only this fix, which check offered for the paper",
      ).conflicts("insert"),
    )
    .addOption(atLeastOption("with --insert, write this many concepts or more"))
    .addOption(schemeOption("the scheme to insert, where a paper or a corpus file can have either"))
    .addOption(dryRunOption())
    .addOption(columnOption())
    .addOption(modelOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "See what would be written": "ccs-lens fix --insert --dry-run paper.tex",
        "Write it": "ccs-lens fix --insert paper.tex",
        "Repair every source in a folder": "ccs-lens fix camera-ready/",
        "Label a catalogue's unlabelled records": "ccs-lens fix --insert catalogue.csv",
      }),
    )
    .action(run);
}
