import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../../server/src/amounts.ts";
import { announce } from "../../state/announce.ts";
import { fileId, subject } from "../../state/input.ts";
import { paper } from "../../state/paper.ts";
import type { PaperView } from "../../worker/service.worker.ts";
import { Notice } from "../common/notice.tsx";
import { ReadingStatus } from "../common/reading-status.tsx";
import { SkippedFiles } from "../common/skipped-files.tsx";
import { focusStep, Step } from "../common/step.tsx";
import { FileCard } from "./file-card.tsx";
import { Findings } from "./findings.tsx";
import { PaperText } from "./paper-text.tsx";

/** For a screen reader, which would not notice the changes in the other steps. */
function summaryOf({ declared, findings, suggested, awaitsModel }: PaperView): string {
  const counts = { "declared concept": declared, finding: findings, suggestion: suggested };
  const parts = Object.entries(counts).flatMap(([noun, { length }]) =>
    length > 0 ? `${counted(length, noun)}.` : [],
  );
  return [...parts, ...(awaitsModel ? ["Downloading the model."] : [])].join(" ");
}

export function PaperStep(): VNode {
  const { value: view, error } = paper.value;
  const { source } = subject.value;
  const [file, summary] = [fileId.value, view && summaryOf(view)];
  useEffect(() => {
    if (file) focusStep(1);
  }, [file]);
  useEffect(() => {
    if (summary) announce(summary);
  }, [summary]);
  return (
    <Step number={1} title="Add your paper">
      {"files" in source ? <FileCard source={source} /> : <PaperText />}
      <ReadingStatus />
      {error && (
        <Notice kind="error" urgent>
          {error}
        </Notice>
      )}
      {view && <Findings view={view} />}
      {view && <SkippedFiles all={view.skipped} />}
    </Step>
  );
}
