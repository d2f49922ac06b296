import type { VNode } from "preact";
import { paper } from "../../state/paper.ts";
import { canRestore, forms, isChanged, reset, restore, selection } from "../../state/selection.ts";
import { EmptyState } from "../common/empty-state.tsx";
import { Notice } from "../common/notice.tsx";
import { Step } from "../common/step.tsx";
import { MendedFile } from "./mended-file.tsx";
import { PasteForms } from "./paste-forms.tsx";
import { SelectedList } from "./selected-list.tsx";

export function ResultStep(): VNode {
  const { value, error } = forms.value;
  const undo = (isChanged.value || canRestore.value) && (
    <button class="link" onClick={isChanged.value ? reset : restore}>
      {isChanged.value ? "Reset" : "Restore my ticks"}
    </button>
  );
  return (
    <Step number={3} title="Copy the result" aside={undo}>
      {selection.value.length > 0 ? (
        <SelectedList />
      ) : (
        <EmptyState icon="copy" title="Nothing is ticked yet">
          Tick concepts in step 2. Then copy them for LaTeX, Word, a submission form or arXiv.
        </EmptyState>
      )}
      {value?.remarks.map((remark) => (
        <Notice key={remark} kind="information">
          {remark}
        </Notice>
      ))}
      {error && (
        <Notice kind="error" urgent>
          {error}
        </Notice>
      )}
      {value && paper.value.value?.mendable && <MendedFile />}
      {value && <PasteForms shown={value} />}
    </Step>
  );
}
