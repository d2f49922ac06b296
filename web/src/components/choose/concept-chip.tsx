import type { VNode } from "preact";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { isSelected, toggle } from "../../state/selection.ts";

export function ConceptChip({ concept }: { concept: ConceptItem }): VNode {
  return (
    <label class="chip" title={concept.path.join(" › ") || undefined}>
      <input type="checkbox" checked={isSelected(concept.id)} onChange={() => toggle(concept)} />
      {concept.label}
    </label>
  );
}
