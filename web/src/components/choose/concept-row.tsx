import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { percent } from "../../../../server/src/amounts.ts";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { isSelected, toggle } from "../../state/selection.ts";

/** The area and the parent tell a concept from others of its name. */
const shortened = (path: readonly string[]): readonly string[] =>
  path.length > 2 ? path.toSpliced(1, path.length - 2, "…") : path;

export function ConceptRow({ concept }: { concept: ConceptItem & { reason?: string } }): VNode {
  const { label, path, note, descriptors = [], support, recommended, reason } = concept;
  const evidence = support?.evidence ?? [];
  const id = useId();
  return (
    <li>
      <label class="concept">
        <input
          type="checkbox"
          checked={isSelected(concept.id)}
          aria-labelledby={`${id}name`}
          aria-describedby={`${recommended ? `${id}badge ` : ""}${id}score ${id}about`}
          onChange={() => toggle(concept)}
        />
        <span>
          <strong id={`${id}name`}>
            {label}
            {descriptors.length > 0 && <span class="descriptor">: {descriptors.join(", ")}</span>}
          </strong>{" "}
          {recommended && (
            <span id={`${id}badge`} class="badge">
              {reason === undefined ? "Recommended" : "AI’s choice"}
            </span>
          )}
        </span>
        <span id={`${id}score`} class="score">
          {!!support?.probability && percent(support.probability)}
        </span>
        <span id={`${id}about`} class="about">
          <span class="hint" title={path.join(" › ")}>
            {shortened(path).join(" › ") || "General Term"}
          </span>
          {evidence.length > 0 ? (
            <span class="evidence">
              Your words: <span>{evidence.map((words) => `“${words}”`).join(", ")}</span>
            </span>
          ) : (
            <span class="evidence">{reason ?? note}</span>
          )}
        </span>
      </label>
    </li>
  );
}
