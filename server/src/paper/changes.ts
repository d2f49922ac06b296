import type { Change, Choice, Entry } from "./paper.ts";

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

export function changesAny(changes: readonly Change[], entries: readonly Entry[]): boolean {
  return changes.some(({ remove }) => remove && entries.includes(remove));
}
