/** A chair's run over many papers. */
import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Progress } from "../host/assets.ts";
import { modelFiles } from "../host/downloads.ts";
import { ask, serviceWorker } from "../host/workers.ts";
import { submissions } from "./input.ts";
import { query } from "./query.ts";

/** How many concepts every paper must declare. With 0, its template decides. */
export const required = signal(0);
export const checkProgress = signal<Progress>();

export const checkedBatch = query((signal) => {
  const [source, least] = [submissions.value, required.value, modelFiles.value];
  if (!source) return undefined;
  checkProgress.value = undefined;
  const report = (progress: Progress): void => {
    if (signal.aborted) return;
    checkProgress.value = progress;
    serviceWorker.restartClock();
  };
  return ask((api) => api.check(source, least, proxy(report)), { signal, interrupt: true });
});
