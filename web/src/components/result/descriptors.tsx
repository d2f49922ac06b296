import type { VNode } from "preact";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { update } from "../../state/selection.ts";
import { Icon } from "../common/icon.tsx";

/** The subject descriptors of a 1998 code. Those that the author made up are kept beside ACM's. */
export function Descriptors({ concept }: { concept: ConceptItem }): VNode | null {
  const { descriptors = [], allDescriptors = [] } = concept;
  const offered = [...new Set([...allDescriptors, ...descriptors])];
  if (offered.length === 0) return null;

  function toggle(descriptor: string): void {
    const others = descriptors.filter((it) => it !== descriptor);
    const chosen = descriptors.includes(descriptor) ? others : [...others, descriptor];
    update({ ...concept, allDescriptors: offered, descriptors: chosen });
  }

  return (
    <details class="descriptors">
      <summary>
        <Icon name="chevron" /> {descriptors.join(", ") || "Add descriptors"}
      </summary>
      <div class="chips" role="group" aria-label={`Descriptors of ${concept.label}`}>
        {offered.map((descriptor) => (
          <label key={descriptor} class="chip">
            <input
              type="checkbox"
              checked={descriptors.includes(descriptor)}
              onChange={() => toggle(descriptor)}
            />
            {descriptor}
          </label>
        ))}
      </div>
    </details>
  );
}
