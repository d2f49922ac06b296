import type { VNode } from "preact";
import { RELEVANCE } from "../../../../server/src/paper/paper.ts";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { announce } from "../../state/announce.ts";
import { swap, toggle, update } from "../../state/selection.ts";
import { IconButton } from "../common/icon-button.tsx";
import { Segmented } from "../common/segmented.tsx";
import { focusStep } from "../common/step.tsx";
import { Descriptors } from "./descriptors.tsx";

interface Props {
  concept: ConceptItem;
  above?: ConceptItem;
  below?: ConceptItem;
}

export function SelectedRow({ concept, above, below }: Props): VNode {
  const { label, path, weight } = concept;

  const moving = (side: string, other?: ConceptItem): ((event: Event) => void) | undefined =>
    other &&
    (({ currentTarget }) => {
      swap(concept, other);
      announce(`${label} is now ${side} ${other.label}.`);
      // A row that moves in the document loses the focus.
      requestAnimationFrame(() => (currentTarget as HTMLElement).focus());
    });

  function remove(): void {
    toggle(concept);
    announce(`${label} is removed.`);
    focusStep(3);
  }

  return (
    <li>
      <p class="name">
        <strong>{label}</strong>
        <span class="hint">{path[0]}</span>
      </p>
      {concept.scheme === "ccs2012" ? (
        <Segmented
          label={`Relevance of ${label}`}
          options={RELEVANCE}
          value={weight}
          onChange={(chosen) => update({ ...concept, weight: chosen })}
        />
      ) : (
        <Descriptors concept={concept} />
      )}
      <div class="actions">
        <IconButton icon="up" label={`Move ${label} up`} onClick={moving("above", above)} />
        <IconButton icon="down" label={`Move ${label} down`} onClick={moving("below", below)} />
        <IconButton icon="close" label={`Remove ${label}`} onClick={remove} />
      </div>
    </li>
  );
}
