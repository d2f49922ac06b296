import type { VNode } from "preact";
import type { PaperView } from "../../worker/service.worker.ts";
import { Notice } from "../common/notice.tsx";
import { Finding } from "./finding.tsx";

export function Findings({ view }: { view: PaperView }): VNode | null {
  const { findings, declared } = view;
  if (findings.length + declared.length === 0) return null;
  return (
    <div class="part">
      <h3>Check</h3>
      <ul class="stack findings">
        {findings.map((finding) => (
          <li key={`${finding.file}:${finding.line}:${finding.column} ${finding.message}`}>
            <Finding finding={finding} view={view} />
          </li>
        ))}
      </ul>
      {findings.length === 0 && declared.length > 0 && (
        <Notice kind="success">No problems were found in the declared concepts.</Notice>
      )}
    </div>
  );
}
