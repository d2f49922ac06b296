import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { InputError } from "../../input-error.ts";
import { homeFolder } from "../files/home.ts";
import { STANDARD_INPUT } from "../../service/files/locations.ts";
import { claimFolder } from "../models/install.ts";
import { modelPath, schemesIn } from "../models/model-folder.ts";
import { scriptOf } from "../shipped.ts";
import type { Listener } from "./examples.ts";
import type { RetrainRequest, Trained, Training } from "./job.ts";
import { commandLine, reportOf, type Commands } from "./report.ts";
import type { Message } from "./retrain.worker.ts";

export interface Retrained extends Training {
  /** The model file that was written, or that stays. */
  readonly path: string;
  /** What was done, with the figures, as lines for people. */
  readonly report: readonly string[];
  /** Each input, paper or label that was left out, and why. */
  readonly skips: readonly string[];
  /** With `keepRefused`, after a refusal: installs the new model after all, and gives the new report. */
  readonly useAnyway?: () => readonly string[];
}

interface Options extends Partial<Listener> {
  readonly signal?: AbortSignal;
  /** The names that the report gives in its advice. By default, the command line's. */
  readonly commands?: Commands;
}

/**
 * Trains on another thread, then replaces the model in one step on this one. So whenever it is
 * cancelled, which rejects with an `AbortError`, nothing has been written.
 */
export async function retrain(request: RetrainRequest, options: Options = {}): Promise<Retrained> {
  const { out } = request;
  if (request.taxonomy !== undefined && out === undefined) {
    throw new InputError("A model of your own taxonomy needs a folder of its own. Give --out.");
  }
  const install = claimFolder(out);
  let skips: string[] = [];
  const { training, bytes, refused } = await trainInWorker(request, {
    ...options,
    skipped(left) {
      skips = [...left.errors, ...left.skips.map(({ message }) => message)];
      options.skipped?.(left);
    },
  });
  options.signal?.throwIfAborted();
  const { scheme } = training;
  if (bytes) install(scheme, bytes);
  const folder = out ?? homeFolder("models");
  const { commands = commandLine(out) } = options;
  const report = reportOf(training, out, commands);
  const retrained = { ...training, path: modelPath(folder, scheme), report, skips };
  if (!refused) return retrained;

  const installLater = claimFolder(out);
  const useAnyway = (): string[] => {
    const replaced = schemesIn(folder).includes(scheme);
    installLater(scheme, refused);
    return reportOf({ ...training, switched: true, replaced }, out, commands);
  };
  return { ...retrained, useAnyway };
}

async function trainInWorker(
  request: RetrainRequest,
  { progress, skipped, signal }: Options,
): Promise<Trained> {
  const worker = new Worker(scriptOf("retrain.worker"), {
    workerData: request,
    execArgv: [],
    stdin: request.paths.includes(STANDARD_INPUT),
  });
  if (worker.stdin) process.stdin.pipe(worker.stdin);
  try {
    for await (const [message] of on(worker, "message", {
      signal,
      close: ["exit"],
    }) as AsyncIterable<[Message]>) {
      if ("refusal" in message) throw new InputError(message.refusal);
      if ("training" in message) return message;
      if ("skips" in message) skipped?.(message);
      else progress?.(message.done, message.label);
    }
    throw new Error("The training thread ended without a result.");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw cause;
    throw new InputError("Training ran out of memory. Give it fewer papers.", { cause });
  } finally {
    if (worker.stdin) process.stdin.unpipe(worker.stdin);
    await worker.terminate();
  }
}
