import type { Skipped } from "../node/inputs/input-file.ts";
import { complain, say } from "./terminal.ts";

/** It fails no run, because a hook names every changed file, figures and notes too. */
export const NO_PAPER = "it is no paper, and no paper was found that includes it.";

/** Passes on what could be read, and reports the rest on the way, also into `unread`. */
export async function* readable<Result extends object>(
  results: AsyncIterable<Result | Skipped>,
  paths: readonly string[],
  unread: string[] = [],
): AsyncGenerator<Result> {
  let found = false;
  for await (const result of results) {
    if ("fault" in result) {
      unread.push(result.fault);
      if (result.minor) say(`ccs-lens: ${result.fault}`);
      else complain(result.fault);
      found ||= !result.minor;
    } else {
      found = true;
      yield result;
    }
  }
  if (!found) complain(`There are no papers in ${paths.join(", ")}.`);
}
