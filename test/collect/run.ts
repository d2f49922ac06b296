import { readFileSync } from "node:fs";
import { join } from "node:path";
import { collect } from "../../server/src/collect/collect.ts";
import { schemes } from "../support/shipped.ts";
import { folderWith } from "../support/command.ts";

/** A clock that only sleeping moves. `slept` lists the pauses. */
export function fakeClock() {
  let now = 0;
  const slept = [];
  const sleep = async (seconds) => {
    slept.push(seconds);
    now += seconds;
  };
  return { now: () => now, sleep, slept };
}

export const corpusText = (out) => readFileSync(join(out, "corpus.jsonl"), "utf8");

export const corpusIn = (out) =>
  corpusText(out)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Collects in this process, without ever really pausing. */
export async function run(urls, options = {}) {
  const {
    out = folderWith(),
    clock = fakeClock(),
    signal = new AbortController().signal,
  } = options;
  const limits = { depth: 3, timeout: 60, maxPages: 500, maxBytes: 2 ** 30, maxSize: 2 ** 22 };
  const failedSeeds = [];
  const ignore = () => {};
  const summary = await collect(
    [urls].flat().map((url) => new URL(url)),
    { ...limits, ...options, out, clock, signal },
    schemes,
    {
      ...{ locked: ignore, loading: ignore, fetched: ignore, waiting: ignore },
      seedFailed: (_, { message }) => failedSeeds.push(message),
    },
  );
  const corpus = corpusIn(out);
  return {
    ...summary,
    out,
    corpus,
    failedSeeds,
    slept: clock.slept,
    ids: corpus.map(({ id }) => id),
    titles: corpus.map(({ title }) => title).sort(),
    why: Object.fromEntries(summary.reasons.map(({ reason, count }) => [reason, count])),
  };
}
