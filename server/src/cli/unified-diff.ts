import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";
import { applyWithin, type Edit } from "../paper/edit.ts";

const CONTEXT = 3;
/** The lines that are compared on either side of an edit. Among equal lines, a diff may move a change. */
const MARGIN = 100;
/** With more edits, as in a catalogue, each changed line is compared alone and shown with no context. */
const MANY_EDITS = 500;

/** Whole lines around some edits. */
interface Window {
  readonly start: number;
  end: number;
  readonly edits: Edit[];
}

function windowsOf(text: string, edits: readonly Edit[], margin: number): Window[] {
  const windows: Window[] = [];
  for (const edit of edits) {
    const last = windows.at(-1);
    let [start, end] = [edit.start + 1, edit.end];
    if (last && margin === 0 && end < last.end) [start, end] = [last.start, last.end];
    else {
      for (let line = 0; line <= margin; line++) {
        start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
        end = text.indexOf("\n", end) + 1 || text.length;
      }
    }
    if (last && start < last.end) last.end = end;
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
  const [margin, context] = edits.length > MANY_EDITS ? [0, 0] : [MARGIN, CONTEXT];
  const hunks = windowsOf(text, edits, margin).flatMap((window) => {
    const [before, after] = [
      text.slice(window.start, window.end),
      applyWithin(text, window, window.edits),
    ];
    for (; counted < window.start; counted = text.indexOf("\n", counted) + 1) above++;
    return structuredPatch("", "", before, after, "", "", { context }).hunks.map((hunk) => {
      const oldStart = above + hunk.oldStart;
      const newStart = oldStart + added;
      added += hunk.newLines - hunk.oldLines;
      return { ...hunk, oldStart, newStart };
    });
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
