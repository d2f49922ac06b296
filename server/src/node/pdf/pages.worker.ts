import { parentPort } from "node:worker_threads";
import { firstPages, type FirstPages } from "../../formats/pdf/pages.ts";

/** An `InputError` is sent as its message, because its class is lost between threads. */
export type PagesResult = FirstPages | { readonly error: string };

parentPort?.on("message", (bytes: Uint8Array) => {
  void firstPages(bytes)
    .catch((error: unknown): PagesResult => ({ error: (error as Error).message }))
    .then((result) => parentPort?.postMessage(result));
});
