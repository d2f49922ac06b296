import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { showsSubmissions, submissions } from "../../state/input.ts";
import { checkedBatch, checkProgress, required } from "../../state/submissions.ts";
import { FileButton } from "../common/file-button.tsx";
import { Icon } from "../common/icon.tsx";
import { ModelStatus } from "../common/model-status.tsx";
import { Notice } from "../common/notice.tsx";
import { ProgressBar } from "../common/progress-bar.tsx";
import { ReadingStatus } from "../common/reading-status.tsx";
import { Segmented } from "../common/segmented.tsx";
import { focusStep } from "../common/step.tsx";
import { BatchResults } from "./batch-results.tsx";

const REQUIRED = "Concepts that a paper needs";
const COUNTS = ["As its template asks", "1", "2", "3"].map((name, count) => [count, name] as const);

function close(): void {
  submissions.value = undefined;
  showsSubmissions.value = false;
}

export function Submissions(): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    return () => requestAnimationFrame(() => focusStep(1));
  }, []);
  const { value, error, pending } = checkedBatch.value;
  const progress = checkProgress.value;
  return (
    <section class="card submissions" aria-labelledby="submissions">
      <div class="step-head">
        <h2 id="submissions" ref={heading} tabIndex={-1}>
          Several papers
        </h2>
        <div class="row">
          <FileButton label="Choose other files" />
          <button class="button plain" onClick={close}>
            <Icon name="close" /> {pending ? "Cancel" : "Close"}
          </button>
        </div>
      </div>
      <p>Is one of them yours? Open it below. As a chair, download the report on all of them.</p>
      <div class="row">
        <span class="quiet" aria-hidden="true">
          {REQUIRED}
        </span>
        <Segmented
          label={REQUIRED}
          options={COUNTS}
          value={required.value}
          onChange={(count) => (required.value = count)}
        />
      </div>
      <ReadingStatus />
      <ModelStatus />
      {error && (
        <Notice kind="error" urgent>
          {error}
        </Notice>
      )}
      {pending ? (
        <ProgressBar label="Checking the papers" progress={progress}>
          {progress && `${progress.done} of ${progress.total} files`}
        </ProgressBar>
      ) : (
        value && <BatchResults batch={value} />
      )}
    </section>
  );
}
