import type { VNode } from "preact";
import { RELEVANCE } from "../../../../server/src/paper/paper.ts";
import type { PaperView } from "../../worker/service.worker.ts";

export function Declared({ view: { declared } }: { view: PaperView }): VNode | null {
  if (declared.length === 0) return null;
  return (
    <div class="part">
      <h3>It declares</h3>
      <ul class="declared">
        {declared.map(({ id, label, path, weight = 0, descriptors = [] }) => (
          <li key={id}>
            <span>
              {label}
              <span class="hint">{descriptors.join(", ") || path[0]}</span>
            </span>
            <span class="hint">{RELEVANCE.get(weight)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
