import type { ComponentChildren, VNode } from "preact";
import type { Progress } from "../../host/assets.ts";

interface Props {
  label: string;
  /** Without it, the bar shows only that work goes on. */
  progress?: Progress;
  children?: ComponentChildren;
}

export function ProgressBar({ label, progress, children }: Props): VNode {
  return (
    <div class="progress">
      <span>{label}</span>
      <span class="quiet">{children}</span>
      <progress aria-label={label} value={progress?.done} max={progress?.total} />
    </div>
  );
}
