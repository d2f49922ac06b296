import { Option } from "commander";
import { addToGroup } from "../groups.ts";
import type { Examples, Listener } from "../node/training/examples.ts";
import { withProgress } from "./progress.ts";
import { complain, say } from "./terminal.ts";

/** If more than `named` skips share a reason, only the first few are shown. */
const SAME_REASON = { named: 20, shown: 5 };

export const listSkippedOption = (): Option =>
  new Option("--list-skipped", "name every skipped paper, however many share a reason");

/** Runs work on a corpus under a progress bar, and tells what it leaves out. */
export function listening<Result>(
  { listSkipped }: { readonly listSkipped?: boolean },
  work: (listener: Listener) => Promise<Result>,
): Promise<Result> {
  return withProgress("Reading papers", (show) =>
    work({
      progress(done, label) {
        show(done, 1, label);
      },
      skipped(left) {
        saySkips(left, listSkipped);
      },
    }),
  );
}

function saySkips({ skips, errors }: Pick<Examples, "skips" | "errors">, all = false): void {
  errors.forEach(complain);
  const byKind = new Map<string, string[]>();
  for (const { kind, message } of skips) addToGroup(byKind, kind, message);
  for (const [kind, messages] of byKind) {
    const shown = all || messages.length <= SAME_REASON.named ? Infinity : SAME_REASON.shown;
    messages.slice(0, shown).forEach(say);
    if (messages.length > shown)
      say(`And ${messages.length - shown} more where ${kind}. --list-skipped names each.`);
  }
}
