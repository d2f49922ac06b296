import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { loadPageReader, type FirstPages } from "../../formats/pdf/pages.ts";
import { InputError } from "../../input-error.ts";

/** An `InputError` is sent as its message, because its class is lost between threads. */
export type PagesResult = FirstPages | { readonly error: string };

const firstPages = await loadPageReader(readFileSync(new URL("pdfium.wasm", import.meta.url)));

parentPort?.on("message", (bytes: Uint8Array) => {
  try {
    parentPort?.postMessage(firstPages(bytes) satisfies PagesResult);
  } catch (error) {
    // After any other error PDFium's memory cannot be trusted, so the process ends.
    if (!(error instanceof InputError)) throw error;
    parentPort?.postMessage({ error: error.message } satisfies PagesResult);
  }
});
