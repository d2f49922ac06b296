import type { Step } from "../service/files/steps.ts";
import { oneLine, styled, type Text } from "./terminal.ts";

const QUOTED_LENGTH = 50;

function lineNamed(number: number, text = ""): string {
  const start = text.trim().slice(0, QUOTED_LENGTH);
  return start ? `line ${number} (${start})` : `line ${number}`;
}

function instruction({ line, removed, added, next }: Step): string {
  if (removed.length === 0)
    return `paste this ${next === undefined ? "at the end" : `above ${lineNamed(line, next)}`}:`;
  const last =
    removed.length > 1 ? ` to ${lineNamed(line + removed.length - 1, removed.at(-1))}` : "";
  const old = lineNamed(line, removed[0]) + last;
  return added.length > 0 ? `replace ${old} with this:` : `delete ${old}.`;
}

/** What to paste, and in which file. */
export function instructions(steps: readonly Step[]): Text[] {
  if (steps.length === 0) return [];
  return [
    "The zip is not changed. Make the edit in your project.\n",
    ...steps.flatMap((step) => [
      styled("bold", `\n${oneLine(`In ${step.file}, ${instruction(step)}`)}\n`),
      step.added.length > 0 ? `\n${step.added.join("\n")}\n` : "",
    ]),
  ];
}
