import type { VNode } from "preact";
import { downloadFailure, downloadProgress } from "../../host/downloads.ts";
import { Notice } from "./notice.tsx";
import { ProgressBar } from "./progress-bar.tsx";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function ModelStatus(): VNode | null {
  const [progress, failure] = [downloadProgress.value, downloadFailure.value];
  if (failure) {
    return (
      <Notice kind="error" urgent>
        <strong>The model could not be downloaded.</strong>
        <p>{failure.message}</p>
        <button class="link" onClick={failure.retry}>
          Try again
        </button>
      </Notice>
    );
  }
  if (!progress) return null;
  return (
    <ProgressBar label="Downloading the model" progress={progress}>
      {megabytes(progress.done)} of {megabytes(progress.total)} MB
    </ProgressBar>
  );
}
