import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Declaration, Defect, Entry } from "../../../paper/paper.ts";

/** A place in a Markdown paper that holds concepts, or is meant to. */
export interface Site {
  readonly kind: "prose" | "key" | "latex" | "xml";
  readonly span: Span;
  /** The schemes that can be written here. */
  readonly schemes: readonly AcmScheme[];
  readonly declarations: readonly Declaration[];
  readonly defects: readonly Defect[];
  /** As `Writer.declare`, for this place alone. */
  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[];
  /** As `Writer.revise`, for changes to this place alone. */
  revise(changes: readonly Change[]): Edit[];
}

/** The changes that turn entries into choices. A concept that stays keeps its place and its notes. */
export function changesTo(entries: readonly Entry[], choices: readonly Choice[]): Change[] {
  const left = new Set(choices);
  const changes = entries.map((remove) => {
    const add = [...left].find(({ concept }) => concept === remove.concept);
    if (add) left.delete(add);
    return { remove, add };
  });
  return [...changes, ...[...left].map((add) => ({ add }))];
}
