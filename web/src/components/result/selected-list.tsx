import type { VNode } from "preact";
import { scheme } from "../../state/paper.ts";
import { selection } from "../../state/selection.ts";
import { SelectedRow } from "./selected-row.tsx";

export function SelectedList(): VNode {
  const concepts = selection.value.filter((it) => it.scheme !== "terms");
  const terms = selection.value.filter((it) => it.scheme === "terms");
  return (
    <div class="stack">
      <p class="quiet">
        {scheme.value === "ccs2012"
          ? "Say how relevant each concept is to your paper."
          : "Put your primary category first."}
      </p>
      <ol class="selected" aria-label="Your concepts">
        {concepts.map((concept, at) => (
          <SelectedRow
            key={concept.id}
            concept={concept}
            above={concepts[at - 1]}
            below={concepts[at + 1]}
          />
        ))}
      </ol>
      {terms.length > 0 && (
        <p>
          <strong>General Terms:</strong> {terms.map(({ label }) => label).join(", ")}
        </p>
      )}
    </div>
  );
}
