import type { VNode } from "preact";
import { paper } from "../../state/paper.ts";
import { EmptyState } from "../common/empty-state.tsx";
import { Notice } from "../common/notice.tsx";
import { ProgressBar } from "../common/progress-bar.tsx";
import { ConceptList } from "./concept-list.tsx";
import { GeneralTerms } from "./general-terms.tsx";
import { SimilarPapers } from "./similar-papers.tsx";

export function Suggestions(): VNode | null {
  const { value: view, pending } = paper.value;
  const suggested = view?.suggested.filter(({ scheme }) => scheme !== "terms") ?? [];
  const declared = view?.declared.filter(({ scheme }) => scheme === view.schemes[0]) ?? [];
  if (!view) return pending ? <ProgressBar label="Starting" /> : null;
  return (
    <>
      {declared.length > 0 && (
        <>
          <h3>Your paper declares</h3>
          <ConceptList label="Declared concepts" concepts={declared} />
          <h3 class="part">More suggestions</h3>
        </>
      )}
      {view.awaitsModel ? (
        <EmptyState icon="download" title="Suggestions need the model">
          It runs in your browser, so it is downloaded first. You can already search and browse.
        </EmptyState>
      ) : suggested.length === 0 ? (
        <EmptyState icon="list" title="Suggestions appear here">
          Add a title and an abstract in step 1. You can also search or browse without them.
        </EmptyState>
      ) : (
        <>
          {view.abstention && <Notice kind="information">{view.abstention}</Notice>}
          <ConceptList label="Suggestions" concepts={suggested} />
          <p class="hint">
            A percentage is the chance that a paper like yours declares the concept.
          </p>
        </>
      )}
      <GeneralTerms />
      <SimilarPapers papers={view.similar} />
    </>
  );
}
