import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Edit } from "../../edit.ts";
import type { Span } from "../../files.ts";
import type { Change, Choice, Declaration, Defect, Entry } from "../../paper.ts";

/** A place in a Markdown paper where concepts stand, or are meant to. */
export interface Site {
  readonly kind: "prose" | "key" | "latex";
  readonly span: Span;
  /** The schemes that can be written here. */
  readonly takes: readonly AcmScheme[];
  readonly declarations: readonly Declaration[];
  readonly defects: readonly Defect[];
  /** As `Writer.declare`, for this place alone. */
  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[];
  /** As `Writer.revise`, for changes to this place alone. */
  revise(changes: readonly Change[]): Edit[];
}

/** What a list holds after a change: an entry as it was, or a choice with the entry that it replaces. */
export type Member =
  { readonly kept: Entry } | { readonly choice: Choice; readonly replaces?: Entry };

export function membersAfter(entries: readonly Entry[], changes: readonly Change[]): Member[] {
  return entries.flatMap((entry): Member[] => {
    const change = changes.find(({ remove }) => remove === entry);
    if (!change) return [{ kept: entry }];
    return change.add ? [{ choice: change.add, replaces: entry }] : [];
  });
}

export function additions(changes: readonly Change[]): Choice[] {
  return changes.flatMap(({ remove, add }) => (add && !remove ? add : []));
}

export function touches(changes: readonly Change[], entries: readonly Entry[]): boolean {
  return changes.some(({ remove }) => remove && entries.includes(remove));
}
