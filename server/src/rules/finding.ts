import type { Span } from "../paper/files.ts";
import type { EditPlan } from "../paper/plan.ts";

export type Severity = "error" | "warning" | "information" | "hint";

export interface Finding {
  readonly code: string;
  readonly severity: Severity;
  /** What is wrong and what to do, as plain text. It may quote the paper. */
  readonly message: string;
  readonly span: Span;
  /** The id of the concept that it is about. */
  readonly concept?: string;
  /** Best first. */
  readonly fixes: readonly Fix[];
}

export interface Fix extends EditPlan {
  readonly title: string;
  /**
   * `certain` is the only right fix, which `fix` and `source.fixAll` apply. `recommended` writes
   * the model's set, which `fix --insert` also applies. A `candidate` waits for the user's choice.
   */
  readonly kind: "certain" | "recommended" | "candidate";
}

export const isProblem = ({ severity }: Pick<Finding, "severity">): boolean =>
  severity === "error" || severity === "warning";
