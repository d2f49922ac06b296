import { Option } from "commander";
import type { Examples } from "../host/examples.ts";
import { complain, say } from "./terminal.ts";

const LIKE_SKIPS_SHOWN = 5;

export const listSkippedOption = (): Option =>
  new Option("--list-skipped", `name every skipped paper, not ${LIKE_SKIPS_SHOWN} for each reason`);

/** Tells what was left out of a corpus. Past the first few, like skips are only counted. */
export function saySkips({ skips, faults }: Pick<Examples, "skips" | "faults">, all = false): void {
  faults.forEach(complain);
  const counts = new Map<string, number>();
  for (const { kind, message } of skips) {
    const count = (counts.get(kind) ?? 0) + 1;
    counts.set(kind, count);
    if (all || count <= LIKE_SKIPS_SHOWN) say(message);
  }
  for (const [kind, count] of all ? [] : counts) {
    const more = count - LIKE_SKIPS_SHOWN;
    if (more > 0) say(`And ${more} more where ${kind}. --list-skipped names each.`);
  }
}
