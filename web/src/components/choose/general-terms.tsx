import type { VNode } from "preact";
import { generalTerms } from "../../state/paper.ts";
import { ConceptChip } from "./concept-chip.tsx";

export function GeneralTerms(): VNode | null {
  const terms = generalTerms.value.value;
  if (!terms) return null;
  return (
    <div class="part" role="group" aria-label="General Terms">
      <h3>General Terms</h3>
      <div class="chips">
        {terms.map((term) => (
          <ConceptChip key={term.id} concept={term} />
        ))}
      </div>
    </div>
  );
}
