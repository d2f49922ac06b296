import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "../../input-error.ts";
import { nodeHost } from "../host.ts";
import type { Examples } from "./examples.ts";
import { train, type RetrainRequest, type Trained } from "./job.ts";

export type Message =
  | { readonly done: number; readonly label: string }
  | Pick<Examples, "skips" | "errors">
  | Trained
  /** An `InputError`, whose class would be lost on the way. */
  | { readonly refusal: string };

const post = (message: Message): void => parentPort?.postMessage(message);

let lastStep = "";
function progress(done: number, label: string): void {
  const step = `${label} ${Math.floor(done * 100)}`;
  if (step !== lastStep) post({ done, label });
  lastStep = step;
}

try {
  post(await train(nodeHost(), workerData as RetrainRequest, { progress, skipped: post }));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  post({ refusal: error.message });
}
