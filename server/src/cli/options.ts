import { Argument, InvalidArgumentError, Option, type Command } from "commander";
import { SCHEMES } from "../taxonomy/taxonomy.ts";

/** Makes a parser for an option's value. */
export const wholeNumber =
  (least: number) =>
  (value: string): number => {
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number, at least ${least}.`);
  };

export const pathsArgument = (): Argument =>
  new Argument("<path...>", "papers, corpus files or folders; - is standard input");

export const paperArgument = (): Argument =>
  new Argument(
    "<paper>",
    "any of its files, or its folder; - is standard input, which is edited onto standard output",
  );

export const dryRunOption = (): Option =>
  new Option("--dry-run", "print a diff, and change no file");

export const formatOption = (...others: readonly string[]): Option =>
  new Option("--format <format>", "the output format")
    .choices(["text", "json", ...others])
    .default("text");

export const schemeOption = (description: string): Option =>
  new Option("--scheme <scheme>", description).choices(SCHEMES);

export const modelOption = (): Option =>
  new Option("--model <dir>", "a model folder made by train");

export const columnOption = (): Option =>
  new Option("--column <name>", "the column of a corpus file that holds the concepts");

export const atLeastOption = (description: string): Option =>
  new Option("--at-least <n>", description).argParser(wholeNumber(1));

export const topOption = (description: string): Option =>
  new Option("--top <n>", description).argParser(wholeNumber(1));

/** The end of a command's help, for `addHelpText("after", ...)`: what each example does, and how. */
export function examples(commands: Readonly<Record<string, string>>): string {
  const lines = Object.entries(commands).map(([what, how]) => `  # ${what}\n  ${how}`);
  return `\nExamples:\n${lines.join("\n\n")}`;
}

/** Without either of these, only a run over one paper trusts it. */
export function withTrustOptions(command: Command): Command {
  return command
    .option("--trust", "the papers are yours: obey the settings and comments in each")
    .option("--no-trust", "the papers are not yours: ignore the settings and comments in them");
}
