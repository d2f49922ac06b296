import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { entriesOf } from "./declared.ts";
import type { Edit } from "./edit.ts";
import type { Change, Choice, Paper } from "./paper.ts";

/** Edits, with what they are meant to do. Nothing is written until `guard` has compared the two. */
export interface EditPlan {
  /** Empty for a paper that cannot be edited. */
  readonly edits: readonly Edit[];
  /** Empty for a repair that must leave the concepts as they are. */
  readonly changes: readonly Change[];
}

/** The plan of `Writer.declare`. */
export function planDeclare(
  { declarations, dialect }: Paper,
  schemes: readonly AcmScheme[],
  choices: readonly Choice[],
): EditPlan {
  const old = schemes.flatMap((scheme) => entriesOf(declarations, scheme));
  return {
    edits: dialect.writer?.declare(schemes, choices) ?? [],
    changes: [...old.map((remove) => ({ remove })), ...choices.map((add) => ({ add }))],
  };
}

/** The plan of `Writer.revise`. */
export function planRevise({ dialect }: Paper, changes: readonly Change[]): EditPlan {
  return { edits: dialect.writer?.revise(changes) ?? [], changes };
}
