import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { FetchError } from "./exchange.ts";
import { Archive } from "./archive/archive.ts";
import { withLock } from "./archive/lock.ts";
import { CorpusFile } from "./corpus-file.ts";
import { fetchSeeds, type SeedOptions } from "./seeds.ts";
import { ArchiveIndex } from "./archive-index.ts";
import { OutcomeCounts, type Outcome, type Reason } from "./outcomes.ts";
import { Client, LimitReached, type ClientListener } from "./web/client.ts";

export interface CollectOptions extends SeedOptions {
  readonly out: string;
  readonly offline?: boolean;
}

export interface Summary extends Record<Outcome, number> {
  readonly corpus: string;
  readonly kept: number;
  /** Requests, bytes, and failed or skipped links count this run only. Papers count all runs. */
  readonly requests: number;
  readonly bytes: number;
  /** Why the run ended early: `interrupted`, or the option that set a limit. */
  readonly stopped?: string;
  readonly reasons: readonly Reason[];
}

export interface Listener {
  /** Another run is using the folder, and this one waits. */
  readonly locked: () => void;
  readonly loading: (share: number) => void;
  /** `found` counts the papers in the archive, labelled or not. */
  readonly fetched: (requests: number, bytes: number, found: number) => void;
  readonly waiting: ClientListener["waiting"];
  /** A seed gave nothing, or its harvest ended early. */
  readonly seedFailed: (seed: URL, error: FetchError) => void;
}

/** Brings the archive in `out` up to date from the seeds, and makes `corpus.jsonl` from it. */
export async function collect(
  seeds: readonly URL[],
  options: CollectOptions,
  schemes: Schemes,
  listener: Listener,
): Promise<Summary> {
  const folder = join(options.out, "archive");
  const corpus = new CorpusFile(join(options.out, "corpus.jsonl"), join(folder, "corpus.sha256"));
  const noArchive = new InputError(`${options.out} has no archive. Run collect without --offline.`);
  if (options.offline && !existsSync(folder)) throw noArchive;
  corpus.verify();
  await mkdir(folder, { recursive: true });

  return withLock(folder, listener.locked, async (lost) => {
    const archive = await Archive.open(folder);
    if (options.offline && archive.paths.length === 0) throw noArchive;
    const signal = AbortSignal.any([options.signal, lost]);
    const index = new ArchiveIndex(archive, seeds, schemes);
    await index.load((share) => {
      signal.throwIfAborted();
      listener.loading(share);
    });

    const counts = new OutcomeCounts();
    const client: Client = new Client(
      seeds,
      { ...options, signal },
      {
        waiting: listener.waiting,
        async received(exchange) {
          await index.add({ type: "exchange", exchange });
          listener.fetched(client.requests, client.bytes, index.papers.size);
        },
      },
    );
    let stopped: string | undefined;
    try {
      if (!options.offline)
        await fetchSeeds(seeds, options, { client, index, counts, schemes }, listener.seedFailed);
    } catch (error) {
      lost.throwIfAborted();
      if (!(error instanceof LimitReached) && !signal.aborted) throw error;
      stopped = error instanceof LimitReached ? error.message : "interrupted";
    }

    const records = index.papers.corpus(counts);
    corpus.write(records);
    const { requests, bytes } = client;
    const totals = { kept: records.length, ...counts.totals(), requests, bytes };
    return { corpus: corpus.path, ...totals, stopped, reasons: counts.reasons() };
  });
}
