/** Which of a search's files are read together, and which PDF belongs to which source. */
import { formatByName } from "../../formats/registry.ts";
import { LARGEST_PROJECT } from "../../paper/file-graph.ts";
import { folderOf, foldersUpFrom, isInside } from "../../paper/uri.ts";
import { labelKey } from "../../taxonomy/lookup.ts";
import type { InputFile, PaperInput, Skipped } from "./input.ts";

/** Folders that hold one form of a submission, such as `Source` and `pdf` in ACM's TAPS. */
const FORM_FOLDER = /\/_?(?:sources?|src|(?:la)?tex|pdfs?|build|out|output)(?=\/|$)/i;

/** Whether it is a page that was made from a source, and no document that an author types in. */
export function isCompiled({ uri }: InputFile): boolean {
  const format = formatByName(uri);
  return format?.kind === "binary" && !format.isAuthored;
}

/** The folder of the submission that a file is a form of. */
function homeOf({ uri }: InputFile, searched: string): string {
  const top = searched.replace(/\/$/, "");
  const below = folderOf(uri).slice(top.length);
  return top + (below.split(FORM_FOLDER, 1)[0] ?? "");
}

/** The folders that hold both a PDF and a source. The searched one counts only if it has one PDF. */
function foldersWithBoth(files: readonly InputFile[], searched: string): Set<string> {
  const sources = files.filter((file) => file.format && !isCompiled(file));
  const withSource = new Set(sources.flatMap(({ uri }) => foldersUpFrom(folderOf(uri))));
  const homes = files.filter(isCompiled).map((file) => homeOf(file, searched));
  const isOnly = (home: string): boolean => homes.indexOf(home) === homes.lastIndexOf(home);
  const counts = withSource.has(searched) && isOnly(searched);
  return new Set(homes.filter((home) => (home === searched ? counts : withSource.has(home))));
}

/** A folder's files, or a submission's, are one job. A PDF with no source is work enough for its own. */
export function groupFiles(
  found: readonly (InputFile | Skipped)[],
  searched: string,
): ({ files: InputFile[] } | Skipped)[] {
  const withBoth = foldersWithBoth(
    found.filter((file) => "name" in file),
    searched,
  );
  const groupOf = (file: InputFile): string =>
    foldersUpFrom(folderOf(file.uri)).find((folder) => withBoth.has(folder)) ??
    (isCompiled(file) && !file.madeFrom ? file.uri : folderOf(file.uri));
  const jobs: ReturnType<typeof groupFiles> = [];
  let last: { group: string; files: InputFile[] } | undefined;
  for (const file of found) {
    if ("skipped" in file) {
      jobs.push(file);
      continue;
    }
    const group = groupOf(file);
    if (last?.group !== group || last.files.length === LARGEST_PROJECT) {
      last = { group, files: [] };
      jobs.push({ files: last.files });
    }
    last.files.push(file);
  }
  return jobs;
}

/**
 * The PDF among a job's papers that was made from `source`: one with its title, or the only one
 * where a submission keeps its PDF and its source in folders of their own.
 */
export function pdfOf(source: PaperInput, papers: readonly PaperInput[]): PaperInput | undefined {
  const searched = source.file.searched?.uri ?? "";
  const home = homeOf(source.file, searched);
  const pdfs = papers.filter(({ file }) => {
    const pdfHome = homeOf(file, searched);
    return isCompiled(file) && (pdfHome === searched ? home === searched : isInside(home, pdfHome));
  });
  const title = labelKey(source.paper.title);
  const isApart = papers.length === 2 && papers.every(({ file }) => folderOf(file.uri) !== home);
  return pdfs.find(({ paper }) => isApart || (title !== "" && labelKey(paper.title) === title));
}
