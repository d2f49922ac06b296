import type { VNode } from "preact";
import { counted } from "../../../../server/src/amounts.ts";
import type { Review } from "../../../../server/src/report/review.ts";
import { isProblem } from "../../../../server/src/rules/finding.ts";
import { readFiles, submissions } from "../../state/input.ts";
import { Icon } from "../common/icon.tsx";

export function PaperRow({ review }: { review: Review }): VNode {
  const { id, title, declared, findings } = review;
  const problems = findings.filter(isProblem);
  const kind = problems.length > 0 ? "warning" : declared.length > 0 ? "success" : "information";
  const open = (): void => readFiles(submissions.value?.files ?? new Map(), id);
  return (
    <li class={kind}>
      <Icon name={kind} />
      <div>
        <strong>{title || "Untitled"}</strong>
        <p class="hint">
          {id} · {counted(declared.length, "concept")}
        </p>
        {problems.map(({ message }, at) => (
          <p key={at}>{message}</p>
        ))}
      </div>
      {review.origin !== "record" && (
        <button class="button" aria-label={`Open ${id}`} onClick={open}>
          Open
        </button>
      )}
    </li>
  );
}
