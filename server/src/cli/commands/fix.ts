import type { Command } from "commander";
import type { FixOptions } from "../fixing.ts";
import { examples, formatOption, modelOption } from "../options.ts";

export function register(program: Command): void {
  program
    .command("fix")
    .description("Apply the fixes that are certain")
    .argument(
      "<path...>",
      "sources or folders; - is standard input, which is fixed onto standard output",
    )
    .option(
      "--insert",
      "also write the recommended concepts where there are none, or only a sample",
    )
    .option("--dry-run", "print a diff, and change no file")
    .addOption(modelOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "See what would be written": "ccs-lens fix --insert --dry-run paper.tex",
        "Write it": "ccs-lens fix --insert paper.tex",
        "Repair every source in a folder": "ccs-lens fix camera-ready/",
      }),
    )
    .action(async (paths: string[], options: FixOptions) => {
      const { fixPaths } = await import("../fixing.ts");
      await fixPaths(paths, options);
    });
}
