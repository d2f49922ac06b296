import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../../server/src/amounts.ts";
import { isProblem } from "../../../../server/src/rules/finding.ts";
import { announce } from "../../state/announce.ts";
import type { CheckedBatch } from "../../worker/service.worker.ts";
import { SkippedFiles } from "../common/skipped-files.tsx";
import { PaperRow } from "./paper-row.tsx";
import { ReportButtons } from "./report-buttons.tsx";

export function BatchResults({ batch }: { batch: CheckedBatch }): VNode {
  const { reviews, skipped } = batch;
  const toCorrect = reviews.filter(({ findings }) => findings.some(isProblem));
  const totals = {
    "Papers checked": reviews.length,
    "To correct": toCorrect.length,
    "Declaring no concept": reviews.filter(({ declared }) => declared.length === 0).length,
    "Files not checked": skipped.length,
  };
  const summary = `${counted(reviews.length, "paper")} checked, ${toCorrect.length} to correct.`;
  useEffect(() => announce(summary), [summary]);
  return (
    <>
      <dl class="totals">
        {Object.entries(totals).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <ReportButtons batch={batch} />
      <ul class="papers" aria-label="Papers">
        {[...new Set([...toCorrect, ...reviews])].map((review) => (
          <PaperRow key={review.id} review={review} />
        ))}
      </ul>
      <SkippedFiles all={skipped} />
    </>
  );
}
