import type { Skipped } from "../service/inputs/input.ts";
import { complain, say } from "./terminal.ts";

interface Options {
  /** Gets the reason for each input that was skipped. */
  readonly unread?: string[];
  /** A hook names every changed file, so an empty one, or one that is not a paper, must not fail it. */
  readonly forHook?: boolean;
}

/** Tells the user. Unless it is minor, the command ends with status 2. */
export function reportSkipped({ skipped, minor }: Skipped): void {
  if (minor) say(`ccs-lens: ${skipped}`);
  else complain(skipped);
}

/** Passes on the results, and reports on the way what was skipped. */
export async function* readable<Result extends object>(
  results: AsyncIterable<Result | Skipped>,
  paths: readonly string[],
  { unread = [], forHook }: Options = {},
): AsyncGenerator<Result> {
  let answered = false;
  for await (const result of results) {
    if ("skipped" in result) {
      const passes = !!result.minor || (!!forHook && !!result.empty);
      unread.push(result.skipped);
      reportSkipped({ ...result, minor: passes });
      answered ||= !passes || (!!forHook && !!result.named);
    } else {
      answered = true;
      yield result;
    }
  }
  if (!answered) complain(`There are no papers in ${paths.join(", ")}.`);
}
