import type { Command } from "commander";
import type { EditOptions } from "../editing.ts";
import { dryRunOption, examples, formatOption, paperArgument } from "../options.ts";

export function register(program: Command): void {
  program
    .command("remove")
    .description("Remove concepts from a paper")
    .addArgument(paperArgument())
    .argument("<concept...>", "labels, paths, ids or codes of concepts that it declares")
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText("after", examples({ "By label": "ccs-lens remove paper.tex Compilers" }))
    .action(async (path: string, remove: string[], options: EditOptions) => {
      const { revisePaper } = await import("../editing.ts");
      await revisePaper(path, { remove }, options);
    });
}
