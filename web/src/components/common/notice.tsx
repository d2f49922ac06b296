import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

interface Props {
  kind: "error" | "warning" | "information" | "success";
  /** A screen reader says it as soon as it appears. */
  urgent?: boolean;
  children: ComponentChildren;
}

export function Notice({ kind, urgent, children }: Props): VNode {
  return (
    <div class={`notice ${kind}`} role={urgent ? "alert" : undefined}>
      <Icon name={kind} />
      <div>{children}</div>
    </div>
  );
}
