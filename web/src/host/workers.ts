/** The page's three workers. Each starts, and loads its code, when it is first needed. */
import { proxy, type Remote } from "comlink";
import type { FirstPages } from "../../../server/src/formats/pdf/pages.ts";
import type { PdfApi } from "../worker/pdf.worker.ts";
import type { ReportApi } from "../worker/report.worker.ts";
import type { ServiceApi } from "../worker/service.worker.ts";
import { loadAsset } from "./assets.ts";
import { downloadModels, shippedFiles } from "./downloads.ts";
import { SupervisedWorker, type TaskOptions } from "./supervised-worker.ts";

// The limits are in seconds. A paper takes less than one, but a phone may be much slower.
const pdfWorker = new SupervisedWorker<PdfApi>("pdf.worker", 20);
export const reportWorker = new SupervisedWorker<ReportApi>("report.worker", 60);
export const serviceWorker: SupervisedWorker<ServiceApi> = new SupervisedWorker<ServiceApi>(
  "service.worker",
  30,
  (api, lifetime) => {
    void api.setPdfReader(proxy((bytes) => serviceWorker.waitingFor(readPdf(bytes, lifetime))));
  },
);

async function readPdf(bytes: Uint8Array, signal: AbortSignal): Promise<FirstPages> {
  const wasm = await loadAsset("pdfium.wasm");
  try {
    return await pdfWorker.run((api) => api.firstPages(wasm, bytes), { signal, interrupt: true });
  } catch (error) {
    // A bad PDF may have filled or damaged the reader's memory.
    pdfWorker.end();
    throw error;
  }
}

/** Asks the service. It answers without a model that is not here yet, whose download then starts. */
export function ask<Result>(
  task: (api: Remote<ServiceApi>) => Promise<Result>,
  options: TaskOptions = {},
): Promise<Result> {
  return serviceWorker.run(async (api) => {
    await api.addFiles(await serviceWorker.waitingFor(shippedFiles()));
    const result = await task(api);
    downloadModels(await api.takeMissingModels());
    return result;
  }, options);
}
