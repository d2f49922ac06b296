import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";
import { applyWithin, type Edit } from "../paper/edit.ts";

const CONTEXT = 3;
/** The lines that are compared on either side of an edit. Among like lines a change may slide. */
const MARGIN = 100;

/** Whole lines around some edits. */
interface Stretch {
  readonly start: number;
  end: number;
  readonly edits: Edit[];
}

function stretchesOf(text: string, edits: readonly Edit[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const edit of edits) {
    let { start, end } = edit;
    for (let line = 0; line < MARGIN; line++) {
      start = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
      end = text.indexOf("\n", end) + 1 || text.length;
    }
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = end;
    else stretches.push({ start, end, edits: [] });
    stretches.at(-1)?.edits.push(edit);
  }
  return stretches;
}

/** The diff that ordered edits make. Comparing the whole texts would take 200 bytes for each line. */
export function unifiedDiff(path: string, text: string, edits: readonly Edit[]): string {
  let [counted, above, added] = [0, 0, 0];
  const hunks = stretchesOf(text, edits).flatMap((stretch) => {
    const [before, after] = [
      text.slice(stretch.start, stretch.end),
      applyWithin(text, stretch, stretch.edits),
    ];
    for (; counted < stretch.start; counted = text.indexOf("\n", counted) + 1) above++;
    return structuredPatch("", "", before, after, "", "", { context: CONTEXT }).hunks.map(
      (hunk) => {
        const oldStart = above + hunk.oldStart;
        const newStart = oldStart + added;
        added += hunk.newLines - hunk.oldLines;
        return { ...hunk, oldStart, newStart };
      },
    );
  });
  // patch takes a space for the end of a name, unless a tab follows it.
  const names = {
    oldFileName: path,
    newFileName: path,
    oldHeader: "(before)",
    newHeader: "(after)",
  };
  return formatPatch({ ...names, hunks }, FILE_HEADERS_ONLY);
}
