import type { VNode } from "preact";
import type { SimilarPaper } from "../../../../server/src/service/authoring/types.ts";
import { Icon } from "../common/icon.tsx";
import { ConceptChip } from "./concept-chip.tsx";

export function SimilarPapers({ papers }: { papers: readonly SimilarPaper[] }): VNode | null {
  if (papers.length === 0) return null;
  return (
    <details class="part">
      <summary>
        <Icon name="chevron" /> Similar papers, and what they declare
      </summary>
      <ul class="similar">
        {papers.map(({ title, link, declared }) => (
          <li key={title}>
            {link ? (
              <a href={link} target="_blank" rel="noreferrer">
                {title}
              </a>
            ) : (
              <span>{title}</span>
            )}
            <div class="chips">
              {declared
                .filter(({ declarable }) => declarable)
                .map((concept) => (
                  <ConceptChip key={concept.id} concept={concept} />
                ))}
            </div>
          </li>
        ))}
      </ul>
    </details>
  );
}
