import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";
import { applyWithin, type Edit } from "../paper/edit.ts";

const CONTEXT = 3;
/** The lines that are compared on either side of an edit. Among equal lines, a diff may move a change. */
const MARGIN = 100;

/** Whole lines around some edits. */
interface Window {
  readonly start: number;
  end: number;
  readonly edits: Edit[];
}

function windowsOf(text: string, edits: readonly Edit[]): Window[] {
  const windows: Window[] = [];
  for (const edit of edits) {
    let { start, end } = edit;
    for (let line = 0; line < MARGIN; line++) {
      start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
      end = text.indexOf("\n", end) + 1 || text.length;
    }
    const last = windows.at(-1);
    if (last && start <= last.end) last.end = end;
    else windows.push({ start, end, edits: [] });
    windows.at(-1)?.edits.push(edit);
  }
  return windows;
}

/**
 * The diff of ordered edits. It compares only the lines near them, because comparing whole texts
 * takes over 100 bytes of memory per line: gigabytes for a source near the size limit.
 */
export function unifiedDiff(path: string, text: string, edits: readonly Edit[]): string {
  let [counted, above, added] = [0, 0, 0];
  const hunks = windowsOf(text, edits).flatMap((window) => {
    const [before, after] = [
      text.slice(window.start, window.end),
      applyWithin(text, window, window.edits),
    ];
    for (; counted < window.start; counted = text.indexOf("\n", counted) + 1) above++;
    return structuredPatch("", "", before, after, "", "", { context: CONTEXT }).hunks.map(
      (hunk) => {
        const oldStart = above + hunk.oldStart;
        const newStart = oldStart + added;
        added += hunk.newLines - hunk.oldLines;
        return { ...hunk, oldStart, newStart };
      },
    );
  });
  // `patch` ends a file name at a space, unless a tab and a header follow the name.
  const names = {
    oldFileName: path,
    newFileName: path,
    oldHeader: "(before)",
    newHeader: "(after)",
  };
  return formatPatch({ ...names, hunks }, FILE_HEADERS_ONLY);
}
