import type { VNode } from "preact";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { ConceptRow } from "./concept-row.tsx";

export function ConceptList(props: { label: string; concepts: readonly ConceptItem[] }): VNode {
  return (
    <ul class="concepts" aria-label={props.label}>
      {props.concepts.map((concept) => (
        <ConceptRow key={concept.id} concept={concept} />
      ))}
    </ul>
  );
}
