import { availableParallelism } from "node:os";
import { CCS_LENS, race, run } from "../process.ts";
import { ratio, type Row } from "../row.ts";

/** A real folder may well hold slides, or a scan. */
const EXIT_WITH_UNREAD_FILES = 2;
/** What `xargs` ends with if `pdftotext` failed on a file. */
const EXIT_OF_XARGS = 123;
const PDFTOTEXT = `find "$0" -iname '*.pdf' -print0 | xargs -0 -P "$1" -I {} pdftotext -q -l 3 {} /dev/null`;

/** Real PDFs cost more than any that we could make, so the user names a folder of them. */
export const pdfs: Row = function* (_corpus, _scratch, { pdfs: folder }) {
  if (folder === undefined) throw new Error("The row pdfs needs --pdfs <folder>.");
  let papers = 0;
  const { ours, poppler } = race(3, {
    ours() {
      const result = run([...CCS_LENS, "check", "--format=json", folder], EXIT_WITH_UNREAD_FILES);
      papers = result.output.match(/^\{/gm)?.length ?? 0;
      if (papers === 0) throw new Error(`No paper was checked in ${folder}.\n${result.errors}`);
      return result;
    },
    poppler: () =>
      run(["sh", "-c", PDFTOTEXT, folder, String(availableParallelism())], EXIT_OF_XARGS),
  });
  const work = `\`check\` on ${papers.toLocaleString("en")} real PDFs / \`pdftotext -l 3\` on every core`;
  yield ratio(work, [ours.seconds, poppler.seconds], "s", 3);
};
