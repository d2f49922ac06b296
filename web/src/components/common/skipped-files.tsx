import type { VNode } from "preact";
import { counted } from "../../../../server/src/amounts.ts";
import type { Skipped } from "../../../../server/src/service/inputs/input.ts";
import { Icon } from "./icon.tsx";
import { Notice } from "./notice.tsx";

/** It starts closed if all are minor, as a project's figures and notes are. */
export function SkippedFiles({ all }: { all: readonly Skipped[] }): VNode | null {
  if (all.length === 0) return null;
  return (
    <details class="part" open={all.some(({ minor }) => !minor)}>
      <summary>
        <Icon name="chevron" /> {counted(all.length, "note")} on what was not read
      </summary>
      <ul class="stack skipped">
        {all.map(({ skipped, minor }) => (
          <li key={skipped}>
            <Notice kind={minor ? "information" : "warning"}>{skipped}</Notice>
          </li>
        ))}
      </ul>
    </details>
  );
}
