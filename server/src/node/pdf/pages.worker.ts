import { parentPort } from "node:worker_threads";
import { firstPages, type FirstPages } from "../../formats/pdf/pages.ts";

/** A refusal is an `InputError`, whose class would be lost on the way. */
export type Reading = FirstPages | { readonly refusal: string };

parentPort?.on("message", (bytes: Uint8Array) => {
  void firstPages(bytes)
    .catch((error: unknown): Reading => ({ refusal: (error as Error).message }))
    .then((reading) => parentPort?.postMessage(reading));
});
