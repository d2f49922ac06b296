import { isSurelyTemplate } from "../../latex/read/template.ts";
import { DECLARES_IN_LATEX } from "../sites/latex.ts";
import { baseName, beside, folderOf } from "../../../paper/uri.ts";
import type { SourceFile } from "../source.ts";
import { at } from "../yaml/value.ts";
import type { MarkdownFiles } from "./markdown-files.ts";
import { rootScore, isHousekeeping, looksLikePart, standsAlone, stemOf, titleOf } from "./roles.ts";

/** Keys that only a paper's metadata has. Sites, workflows and citation files have titles too. */
const PAPER_KEY = /^(?:abstract|documentclass|classoption|header-includes|ccs[\w-]*|ccdesc) ?:/m;
const TOOL_FILE = /^(?:[_.]|myst\.|citation\.)/i;
const LATEX_FOLDERS = [".", "template", "templates"];
const BODY_LINE = /^\$body\$$/m;
const IS_WHOLE_LATEX = /^[^%\n]*\\documentclass/m;

/**
 * The files that a folder's pandoc paper seems to be made of, where no build file says: its
 * Markdown, root first, and then its metadata. None if the folder leaves any doubt whose they are.
 */
export async function guessFiles(opened: SourceFile, files: MarkdownFiles): Promise<SourceFile[]> {
  const folder = folderOf(opened.uri);
  const metadata = (await files.search(folder, "yaml", (text) => PAPER_KEY.test(text))).filter(
    ({ uri }) => !TOOL_FILE.test(baseName(uri)),
  );
  if (metadata.length === 0 && opened.kind === "markdown") return [];
  const texts = (await files.search(folder, "markdown")).filter(({ uri }) => !isHousekeeping(uri));
  const whole = texts.filter(standsAlone);
  const titled = metadata.filter(titleOf);
  const untitled = metadata.filter((source) => !titleOf(source));
  const isNamed = (text: SourceFile, side: SourceFile): boolean =>
    stemOf(side.uri).startsWith(stemOf(text.uri));

  // A text and a metadata file of one name or one title belong together, whatever else is there.
  const papers = whole.map((text) => [
    text,
    ...untitled.filter((side) => isNamed(text, side)),
    ...titled.filter((side) => titleOf(side) === titleOf(text)),
  ]);
  const loose = texts.filter((text) => !whole.includes(text));
  for (const side of titled) {
    const stem = stemOf(side.uri);
    const isOnly = titled.length === 1;
    const parts = loose.filter(
      (text) => isNamed(text, side) || (isOnly && (loose.length === 1 || looksLikePart(text))),
    );
    parts.sort((a, b) => rootScore(b, stem) - rootScore(a, stem));
    if (parts.length > 0) papers.push([...parts, side]);
  }
  const [only] = papers;
  if (only && papers.length === 1) return [...new Set([...only, ...untitled])];
  return papers.find((paper) => paper.some(({ uri }) => uri === opened.uri)) ?? [];
}

/** The template and the declaring LaTeX fragment beside a paper, if they can be no other paper's. */
export async function guessLatex(root: SourceFile, files: MarkdownFiles): Promise<SourceFile[]> {
  const folder = folderOf(root.uri);
  const searched = LATEX_FOLDERS.map((path) => files.search(beside(root.uri, path), "latex"));
  const latex = (await Promise.all(searched)).flat();
  const templates = latex.filter(({ text }) => isSurelyTemplate(text) || BODY_LINE.test(text));
  const whole = latex.filter((it) => !templates.includes(it) && IS_WHOLE_LATEX.test(it.text));
  const isTaken = ({ uri }: SourceFile): boolean =>
    whole.some(
      (it) => stemOf(it.uri) !== stemOf(root.uri) && it.text.toLowerCase().includes(stemOf(uri)),
    );
  const fragments = latex.filter(
    (it) =>
      !templates.includes(it) &&
      !whole.includes(it) &&
      DECLARES_IN_LATEX.test(it.text) &&
      !isTaken(it),
  );
  const found = [templates, fragments].flatMap((kind) => (kind.length === 1 ? kind : []));
  if (found.length === 0) return [];
  const others = (await files.search(folder, "markdown")).filter(
    (it) => it.uri !== root.uri && !isHousekeeping(it.uri) && standsAlone(it),
  );
  const forLatex = (it: SourceFile): boolean => it.metadata.some((map) => at(map, "documentclass"));
  return others.length === 0 || (forLatex(root) && !others.some(forLatex)) ? found : [];
}
