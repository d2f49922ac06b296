import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { percent } from "../../../../server/src/amounts.ts";
import type { ConceptItem } from "../../../../server/src/service/authoring/types.ts";
import { isSelected, selection, toggle } from "../../state/selection.ts";
import type { TreeNode } from "../../worker/service.worker.ts";
import { Icon } from "../common/icon.tsx";

interface Props {
  node: TreeNode;
  suggested: readonly ConceptItem[];
}

export function TreeItem({ node, suggested }: Props): VNode {
  const isOpen = useSignal(false);
  const { id, label, note, children, declarable } = node;
  const isBelow = ({ path }: ConceptItem): boolean =>
    [...node.path, label].every((part, depth) => path[depth] === part);
  const own = suggested.find((it) => it.id === id);
  const counts = Object.entries({ ticked: selection.value, suggested })
    .map(([name, all]) => [all.filter(isBelow).length, name] as const)
    .flatMap(([count, name]) => (count > 0 ? `${count} ${name}` : []));

  return (
    <li>
      <div class="tree-row" title={note}>
        {children.length > 0 && (
          <button
            class="expander"
            aria-expanded={isOpen}
            aria-label={declarable ? `Concepts under ${label}` : undefined}
            onClick={() => (isOpen.value = !isOpen.value)}
          >
            <Icon name="chevron" />
            {!declarable && label}
          </button>
        )}
        {declarable && (
          <label>
            <input type="checkbox" checked={isSelected(id)} onChange={() => toggle(own ?? node)} />
            <span>
              {label}{" "}
              {own?.support && <span class="badge">{percent(own.support.probability)}</span>}
            </span>
          </label>
        )}
        {!isOpen.value && counts.length > 0 && <span class="within">{counts.join(", ")}</span>}
      </div>
      {isOpen.value && (
        <ul>
          {children.map((child) => (
            <TreeItem key={child.id} node={child} suggested={suggested} />
          ))}
        </ul>
      )}
    </li>
  );
}
