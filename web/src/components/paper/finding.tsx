import type { VNode } from "preact";
import type { SelectionFinding } from "../../../../server/src/service/authoring/selection.ts";
import { announce } from "../../state/announce.ts";
import { apply, isApplied } from "../../state/selection.ts";
import type { PaperView } from "../../worker/service.worker.ts";
import { Icon } from "../common/icon.tsx";
import { Notice } from "../common/notice.tsx";

export function Finding({ finding, view }: { finding: SelectionFinding; view: PaperView }): VNode {
  const { severity, message, file, line, certainFix, fixes } = finding;
  return (
    <Notice kind={severity === "hint" ? "information" : severity}>
      <p>
        <span class="visually-hidden">{severity}: </span>
        {message}
      </p>
      {view.hasLines && (
        <p class="hint">{view.mendable ? `${file}, line ${line}` : `Line ${line}`}</p>
      )}
      {finding.isLeftOut && !fixes.some(isApplied) && (
        <p class="hint">It is left out of the result in step 3.</p>
      )}
      {certainFix && (
        <p class="fix">
          <Icon name="check" />
          <span>
            <strong>{view.mendable ? "Fixed in the mended file:" : "Fix:"}</strong> {certainFix}
          </span>
        </p>
      )}
      {fixes.map((fix) => (
        <button
          key={fix.title}
          class="fix"
          aria-disabled={isApplied(fix)}
          onClick={() => {
            apply(fix);
            announce("Your concepts are changed.");
          }}
        >
          <Icon name={isApplied(fix) ? "check" : "chevron"} />
          <span>
            {isApplied(fix) && <strong>Done in step 3: </strong>}
            {fix.title}
          </span>
        </button>
      ))}
    </Notice>
  );
}
