import type { VNode } from "preact";
import { cancelReading, reading, requested } from "../../state/input.ts";
import { Notice } from "./notice.tsx";
import { ProgressBar } from "./progress-bar.tsx";
import { focusStep } from "./step.tsx";

function cancel(): void {
  cancelReading();
  focusStep(1);
}

export function ReadingStatus(): VNode | null {
  const [{ pending, error }, source] = [reading.value, requested.value];
  const files = source && "files" in source ? source.files : undefined;
  const name = files?.size === 1 ? [...files.keys()].join() : files ? "the files" : "the text";
  if (error) {
    return (
      <Notice kind="error" urgent>
        <strong>Could not read {name}.</strong>
        <p>{error.replace(`${name}: `, "")}</p>
        <button class="link" onClick={cancel}>
          Dismiss
        </button>
      </Notice>
    );
  }
  if (!pending || !files) return null;
  return (
    <ProgressBar label={`Reading ${name}`}>
      <button class="link" onClick={cancel}>
        Cancel
      </button>
    </ProgressBar>
  );
}
