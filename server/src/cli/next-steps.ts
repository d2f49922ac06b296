import type { Suggested } from "../service/suggest.ts";
import { commandLine } from "./shell.ts";
import { oneLine, styled, type Text } from "./terminal.ts";

/** The options that shaped the recommended set, so that the next command gives the same one. */
interface Options {
  readonly model?: string;
  readonly scheme?: string;
  readonly atLeast?: number;
}

function stepsFor({ id, next, scheme }: Suggested, options: Options): Record<string, string> {
  const same = [
    ...(options.model ? ["--model", options.model] : []),
    ...(options.atLeast ? ["--at-least", String(options.atLeast)] : []),
  ];
  const own = { "Or add one of your own choice": commandLine(id, ["add", "CONCEPT"]) };
  switch (next?.action) {
    case "insert": {
      const insert = commandLine(id, ["fix", "--insert", ...same]);
      return { "Next, write the recommended ones into the paper": insert, ...own };
    }
    case "add":
      return { "Next, add what the paper lacks": commandLine(id, ["add", next.name]) };
    case "check":
      return { "Next, check what the paper declares": commandLine(id, ["check"]), ...own };
    case "paste": {
      const asked = options.scheme ? ["--scheme", scheme] : [];
      const paste = commandLine(id, ["suggest", ...asked, ...same, "--format", "line"]);
      return { "Next, print them ready to paste (or as latex, xml or arxiv)": paste };
    }
    case "search":
      return { "Next, find concepts in your own words": "ccs-lens search WORDS" };
    case undefined:
      return {};
  }
}

const FOR_SEVERAL = {
  "Next, write the recommended ones into a paper": "ccs-lens fix --insert PAPER",
  "Or print them ready to paste": "ccs-lens suggest PAPER --format latex",
};

/** The end of `suggest`: what to do next, with the command that does it. */
export function nextSteps(last: Suggested, ofSeveral: boolean, options: Options): Text[] {
  const steps = ofSeveral && last.next ? FOR_SEVERAL : stepsFor(last, options);
  return Object.entries(steps).flatMap(([what, command]) => [
    `${what}:\n  `,
    styled("cyan", oneLine(command)),
    "\n",
  ]);
}
