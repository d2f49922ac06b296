import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { counted } from "../../../../server/src/amounts.ts";
import { announce } from "../../state/announce.ts";
import { searchResults, searchText } from "../../state/paper.ts";
import { EmptyState } from "../common/empty-state.tsx";
import { Notice } from "../common/notice.tsx";
import { ProgressBar } from "../common/progress-bar.tsx";
import { focusStep } from "../common/step.tsx";
import { ConceptList } from "./concept-list.tsx";

function close(): void {
  searchText.value = "";
  focusStep(2);
}

export function SearchResults(): VNode {
  const { value: found, error } = searchResults.value;
  useEffect(() => {
    if (found) announce(`${counted(found.length, "concept")} found.`);
  }, [found]);
  if (error) {
    return (
      <Notice kind="error" urgent>
        {error}
      </Notice>
    );
  }
  if (!found) return <ProgressBar label="Searching" />;
  return (
    <div class="stack">
      <div class="row apart">
        <h3>{counted(found.length, "result")}</h3>
        <button class="link" onClick={close}>
          Close the search
        </button>
      </div>
      {found.length > 0 ? (
        <ConceptList label="Search results" concepts={found} />
      ) : (
        <EmptyState icon="search" title="No concept matches">
          Try a broader or an older word. The schemes are from 2012 and 1998.
        </EmptyState>
      )}
    </div>
  );
}
