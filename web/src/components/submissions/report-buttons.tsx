import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { saveFile } from "../../host/save-file.ts";
import { reportWorker } from "../../host/workers.ts";
import type { Answer } from "../../state/query.ts";
import type { CheckedBatch } from "../../worker/service.worker.ts";
import { Icon } from "../common/icon.tsx";
import { Notice } from "../common/notice.tsx";

export function ReportButtons({ batch: { reviews, skipped } }: { batch: CheckedBatch }): VNode {
  const outcome = useSignal<Answer<never>>({});

  async function download(format: "html" | "csv"): Promise<void> {
    if (outcome.value.pending) return;
    outcome.value = { pending: true };
    const unread = skipped.map((it) => it.skipped);
    try {
      saveFile(
        `ccs-report.${format}`,
        await reportWorker.run((api) => api[format](reviews, unread), {}),
      );
      outcome.value = {};
    } catch (error) {
      outcome.value = { error: (error as Error).message };
    }
  }

  const { pending, error } = outcome.value;
  return (
    <>
      <div class="row">
        <button
          class="button primary"
          aria-disabled={pending}
          onClick={() => void download("html")}
        >
          <Icon name="download" /> Download the full report
        </button>
        <button class="button" aria-disabled={pending} onClick={() => void download("csv")}>
          <Icon name="download" /> Download as CSV
        </button>
        <p class="hint">Both have the suggestions, and a message for each paper’s authors.</p>
      </div>
      {error && (
        <Notice kind="error" urgent>
          {error}
        </Notice>
      )}
    </>
  );
}
