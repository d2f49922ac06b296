import { addToGroup } from "../../groups.ts";
import { memoizeWeakly } from "../../memoize.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName, folderOf, foldersUpFrom, isInside } from "../../paper/uri.ts";
import type { Location } from "../files/file-system.ts";
import type { PaperInput, Skipped } from "./input.ts";
import type { Plan } from "./plan.ts";

/** A file that a search met, that gave no paper, and that could still be someone's submission. */
export interface OtherFile {
  readonly other: Location;
  /** Why it is not checked, in one line that names it. */
  readonly message: string;
  /**
   * `possible` is reported only outside a paper's own folder. `paper` is one in a format that we do
   * not read. `unreadable` may be a damaged paper, and fails any run.
   */
  readonly kind: "possible" | "paper" | "unreadable";
}

/** The files that a paper accounts for. It is plain data, so that it can cross threads. */
export interface PaperFiles {
  readonly root: string;
  readonly isSource: boolean;
  readonly parts: readonly string[];
  readonly figures: readonly string[];
}

const SIGNS_OF_PAPER =
  /(?:\b|_)abstract\b|acmart|ccsdesc|\\title\b|\\begin\s*\{document\}|\\documentclass|\\starttext/i;
const FIGURE_CLASS = /\\documentclass[^{}]{0,200}\{standalone\}/;
const PICTURE =
  /\\includegraphics[^{}]{0,200}\{([^{}]{1,200})\}|!\[[^[\]]{0,999}\]\(([^\s)]{1,200})/g;

export const looksLikePaper = (text: string): boolean =>
  SIGNS_OF_PAPER.test(text) && !FIGURE_CLASS.test(text);

const withoutExtension = (path: string): string => path.replace(/\.\w{1,8}$/, "");
const foldersAbove = (uri: string): string[] => foldersUpFrom(folderOf(uri));

/** The names of the pictures that a paper shows, without folder or extension. */
export const picturesOf = memoizeWeakly(({ sources }: Paper): string[] => {
  const pictures = [...sources.values()].flatMap((text) => [...text.matchAll(PICTURE)]);
  return pictures.map(([, a, b]) => withoutExtension(a ?? b ?? "").replace(/.*\//, ""));
});

export function filesOf({ paper, reread }: PaperInput): PaperFiles {
  return {
    root: paper.uri,
    isSource: reread !== undefined,
    parts: [...paper.sources.keys()],
    figures: picturesOf(paper),
  };
}

/** Makes sure that each file that could be a submission is a paper, or is reported with a reason. */
export class Accounting {
  readonly #roots = new Set<string>();
  readonly #others: OtherFile[] = [];
  /** The papers at or below each folder. */
  readonly #below = new Map<string, PaperFiles[]>();
  /** The papers' files, and their roots without the extension, which their other forms share. */
  readonly #covered = new Set<string>();
  readonly #figures = new Set<string>();
  /** What the report speaks of, and the folders above that. */
  readonly #reported = new Set<string>();

  constructor(private readonly plan: Plan) {}

  get paperCount(): number {
    return this.#roots.size;
  }

  /** Gives false if the paper was met before. */
  addPaper(paper: PaperFiles): boolean {
    if (this.#roots.has(paper.root)) return false;
    this.#roots.add(paper.root);
    for (const folder of foldersAbove(paper.root)) addToGroup(this.#below, folder, paper);
    for (const uri of [withoutExtension(paper.root), ...paper.parts]) this.#covered.add(uri);
    for (const name of paper.figures) this.#figures.add(name);
    this.addReported(paper.root);
    return true;
  }

  addOther(file: OtherFile): void {
    this.#others.push(file);
  }

  addReported(uri: string): void {
    for (const place of foldersUpFrom(uri)) this.#reported.add(place);
  }

  /** The other files that belong to no paper's project, or are papers themselves. */
  strays(): OtherFile[] {
    return this.#others.filter(({ other: { uri }, kind }) => {
      if (this.#covered.has(uri) || this.#covered.has(withoutExtension(uri))) return false;
      if (kind !== "paper" && this.#figures.has(withoutExtension(baseName(uri)))) return false;
      return kind !== "possible" || !this.#isInProject(uri);
    });
  }

  /** What was not checked. In a chair's run that fails the run, unless it is plainly no submission. */
  unchecked(forChair: boolean): Skipped[] {
    const strays = this.strays();
    for (const uri of [...strays.map(({ other }) => other.uri), ...this.#covered])
      this.addReported(uri);
    const fails = (uri: string, isFile: boolean): boolean =>
      forChair && this.#mayBeSubmission(uri, isFile);
    const folders = forChair ? this.plan.submissions : [];
    return [
      ...strays.map(({ other: { uri }, message, kind }) => ({
        skipped: message,
        minor: kind !== "unreadable" && !fails(uri, true),
      })),
      ...folders
        .filter(({ uri }) => !this.#reported.has(uri))
        .map(({ uri, name }) => ({
          skipped: `${name} is not checked: no paper was found in it.`,
          minor: !fails(uri, false),
        })),
    ];
  }

  /** Whether the nearest folder with papers is one author's, and no collection of submissions. */
  #isInProject(uri: string): boolean {
    const top = this.plan.folder;
    const folder = foldersAbove(uri).find((it) => this.#below.has(it));
    if (!folder || !isInside(folder, top)) return false;
    const papers = this.#below.get(folder) ?? [];
    const isHere = ({ root }: PaperFiles): boolean => folderOf(root) === folder;
    if (papers.some((paper) => paper.isSource && isHere(paper)))
      return folder !== top || papers.length === 1;
    // Below the top, a collection is a folder of several PDFs, or of numbered folders.
    const isNumbered = ({ root }: PaperFiles): boolean =>
      /^\/[^/]*\d[^/]*\//.test(root.slice(folder.length));
    return folder !== top && papers.filter((it) => isHere(it) || isNumbered(it)).length < 2;
  }

  /** Beside a single paper, a folder with no number in its name is likely its code or data. */
  #mayBeSubmission(uri: string, isFile: boolean): boolean {
    const outermost = foldersUpFrom(uri).find((it) => folderOf(it) === this.plan.folder) ?? uri;
    return this.paperCount !== 1 || (isFile && outermost === uri) || /\d/.test(baseName(outermost));
  }
}
