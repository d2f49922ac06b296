import type { VNode } from "preact";
import { paper, tree } from "../../state/paper.ts";
import { GeneralTerms } from "./general-terms.tsx";
import { TreeItem } from "./tree-item.tsx";

export function Tree(): VNode {
  const suggested = paper.value.value?.suggested ?? [];
  return (
    <>
      <ul class="tree" aria-label="All concepts">
        {tree.value.value?.map((node) => (
          <TreeItem key={node.id} node={node} suggested={suggested} />
        ))}
      </ul>
      <GeneralTerms />
    </>
  );
}
