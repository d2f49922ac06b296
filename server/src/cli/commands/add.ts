import { InvalidArgumentError, type Command } from "commander";
import { RELEVANCE } from "../../paper/paper.ts";
import type { EditOptions } from "../editing.ts";
import { dryRunOption, examples, formatOption, paperArgument } from "../options.ts";

function weight(value: string): number {
  const named = [...RELEVANCE].find((it) => it.map(String).includes(value.toLowerCase()));
  if (named) return named[0];
  throw new InvalidArgumentError("It must be 500 (high), 300 (medium) or 100 (low).");
}

export function register(program: Command): void {
  program
    .command("add")
    .description("Declare concepts of your choice in a paper")
    .addArgument(paperArgument())
    .argument("<concept...>", "labels, paths, ids or codes; a 1998 code may end in /descriptor")
    .option(
      "--weight <n>",
      "the relevance: 500, 300 or 100 (default: 300 for a new concept)",
      weight,
    )
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "By label": 'ccs-lens add paper.tex Compilers "Functional languages"',
        "By path, with high relevance":
          'ccs-lens add paper.tex "Networks > Network reliability" --weight 500',
        "In a 1998 class": "ccs-lens add paper.tex D.3.4/Compilers",
      }),
    )
    .action(async (path: string, add: string[], options: EditOptions & { weight?: number }) => {
      const { revisePaper } = await import("../editing.ts");
      await revisePaper(path, { add, weight: options.weight }, options);
    });
}
