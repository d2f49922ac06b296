import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { Archive } from "./archive/archive.ts";
import { withLock } from "./archive/lock.ts";
import { CorpusFile } from "./corpus-file.ts";
import type { Failure } from "./exchange.ts";
import { gather } from "./gather.ts";
import { Holdings } from "./holdings.ts";
import type { Wanted } from "./oai/harvest.ts";
import { Tally, type Outcome, type Reason } from "./tally.ts";
import { Client, LimitReached, type ClientOptions } from "./web/client.ts";

export interface CollectOptions extends ClientOptions, Wanted {
  readonly out: string;
  readonly offline?: boolean;
  readonly depth: number;
}

export interface Summary extends Record<Outcome, number> {
  readonly corpus: string;
  readonly kept: number;
  /** Of this run. The other counts, but for failed and skipped links, are of the whole archive. */
  readonly requests: number;
  readonly bytes: number;
  /** Why the run ended before its work did: `interrupted`, or the option that set a limit. */
  readonly stopped?: string;
  readonly reasons: readonly Reason[];
}

export interface Listener {
  readonly locked: () => void;
  readonly recalling: (share: number) => void;
  /** `found` counts the papers in the archive, labelled or not. */
  readonly fetched: (requests: number, bytes: number, found: number) => void;
  readonly waiting: (url: URL, seconds: number) => void;
  readonly seedFailed: (seed: URL, failure: Failure) => void;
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
  const noArchive = new InputError(
    `${options.out} holds no archive. Run collect without --offline.`,
  );
  if (options.offline && !existsSync(folder)) throw noArchive;
  await corpus.claim();
  await mkdir(folder, { recursive: true });

  return withLock(folder, listener.locked, async (lost) => {
    const archive = await Archive.open(folder);
    if (options.offline && archive.paths.length === 0) throw noArchive;
    const signal = AbortSignal.any([options.signal, lost]);
    const holdings = new Holdings(archive, seeds, schemes);
    await holdings.recall((share) => {
      signal.throwIfAborted();
      listener.recalling(share);
    });

    const tally = new Tally();
    const client: Client = new Client(
      seeds,
      { ...options, signal },
      {
        waiting: listener.waiting,
        async received(exchange) {
          await holdings.add({ type: "exchange", exchange });
          listener.fetched(client.requests, client.bytes, holdings.catalogue.size);
        },
      },
    );
    let stopped: string | undefined;
    try {
      const { clock } = options;
      const { seedFailed } = listener;
      if (!options.offline) {
        await gather(seeds, options, { client, holdings, tally, schemes, clock, seedFailed });
      }
    } catch (error) {
      lost.throwIfAborted();
      if (!(error instanceof LimitReached) && !signal.aborted) throw error;
      stopped = error instanceof LimitReached ? error.message : "interrupted";
    }

    const records = holdings.catalogue.corpus(tally);
    await corpus.write(records);
    const { requests, bytes } = client;
    const counts = { kept: records.length, ...tally.totals(), requests, bytes };
    return { corpus: corpus.path, ...counts, stopped, reasons: tally.reasons() };
  });
}
