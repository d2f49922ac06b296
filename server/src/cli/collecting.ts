import { counted } from "../amounts.ts";
import { collect, type CollectOptions, type Listener, type Summary } from "../collect/collect.ts";
import { OUTCOMES } from "../collect/outcomes.ts";
import { SYSTEM_CLOCK } from "../collect/web/rate-limiter.ts";
import { attempt } from "../node/files/attempt.ts";
import { createShipped } from "../model/shipped.ts";
import { readShipped } from "../node/shipped.ts";
import { withProgress, type Progress } from "./progress.ts";
import { complain, exitWith, oneLine, print, printJson, say, styled } from "./terminal.ts";

export type Flags = Omit<CollectOptions, "clock" | "signal"> & { readonly format: "text" | "json" };

/** The exit status after Ctrl-C. */
const INTERRUPTED = 130;
/** A longer pause would look like a hang. */
const SILENT_SECONDS = 20;
/** Where there is no terminal for a bar, as in a nightly job's log, a line is written this often. */
const REQUESTS_PER_LINE = 25;

/** Runs `collect` in a terminal. A first Ctrl-C ends the run cleanly; a second kills it. */
export async function runCollect(seeds: readonly URL[], flags: Flags): Promise<void> {
  const interruption = new AbortController();
  const { signal } = interruption;
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => {
      exitWith(INTERRUPTED);
      interruption.abort();
    });
  }
  try {
    const options = { ...flags, signal, clock: SYSTEM_CLOCK };
    const summary = await withProgress("Collecting", (progress) =>
      collect(seeds, options, createShipped(readShipped).schemes, listener(progress, flags)),
    );
    await (flags.format === "json" ? printJson(summary) : printSummary(summary));
    if (summary.stopped) {
      const why = signal.aborted ? "Interrupted" : `Stopped at the limit of ${summary.stopped}`;
      say(`${why}. Run the same command again to continue.`);
    }
  } catch (error) {
    if (error === signal.reason) return;
    // A full disk or a folder that cannot be written is an input error, not a bug.
    attempt(flags.out, () => {
      throw error;
    });
  }
}

function listener(progress: Progress, { out, maxPages, maxBytes }: Flags): Listener {
  return {
    locked() {
      say(`Waiting for another run that is using ${out}.`);
    },
    loading(share) {
      progress(share, 1, "Reading the archive");
    },
    fetched(requests, bytes, found) {
      const state = `${counted(found, "paper")} seen, ${traffic({ requests, bytes })}`;
      // How much there is to fetch is unknown, so the bar shows how near the limits are.
      progress(Math.min(1, Math.max(requests / maxPages, bytes / maxBytes)), 1, `${state}; limits`);
      if (!process.stderr.isTTY && requests % REQUESTS_PER_LINE === 1) say(state);
    },
    waiting({ host }, seconds) {
      if (seconds > SILENT_SECONDS) say(`Waiting ${Math.round(seconds)} s for ${host}.`);
    },
    seedFailed(seed, { message, detail }) {
      complain(`${seed.href}: ${message}${detail ? ` (${detail})` : ""}.`);
    },
  };
}

function traffic({ requests, bytes }: Pick<Summary, "requests" | "bytes">): string {
  return `${counted(requests, "request")}, ${(bytes / 2 ** 20).toFixed(1)} MB`;
}

async function printSummary(summary: Summary): Promise<void> {
  const row = (count: number, text: string): string => `${String(count).padStart(7)} ${text}`;
  await print(styled("bold", row(summary.kept, "kept")), ` in ${summary.corpus}`);
  for (const outcome of OUTCOMES) {
    await print(styled("bold", row(summary[outcome], outcome)));
    const reasons = summary.reasons.filter((it) => it.outcome === outcome);
    for (const { count, reason, examples } of reasons) {
      const [{ id, detail } = { id: "" }] = examples;
      const example = `${id}${detail ? ` (${detail})` : ""}${count > 1 ? ", …" : ""}`;
      await print(row(count, `  ${oneLine(reason)}: `), styled("dim", oneLine(example)));
    }
  }
  if (summary.requests > 0) await print(styled("dim", `This run: ${traffic(summary)}.`));
}
