import { LRUCache } from "lru-cache";
import { URI } from "vscode-uri";
import { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { Files } from "./files.ts";
import { Project } from "../formats/latex/read/project.ts";
import { readLatex } from "../formats/latex/read/read.ts";
import { scan, type Source } from "../formats/latex/syntax/scan.ts";
import { unlessInDoubt } from "./neighbours.ts";
import type { Paper } from "./paper.ts";
import { isSurelyTemplate, mayBeTemplate } from "../formats/latex/read/template.ts";

export type Format = "latex" | "markdown";

const MARKDOWN = /\.(?:md|markdown|qmd|rmd|ya?ml)$/i;
/** The characters of text whose scans are kept: several books' worth. */
const CACHE_SIZE = 4_000_000;

/** Reads papers from their sources. Reading one again scans only the files that have changed. */
export class PaperReader {
  readonly #scans = new LRUCache<string, Source>({
    maxSize: CACHE_SIZE,
    sizeCalculation: ({ text }) => Math.min(text.length + 1, CACHE_SIZE),
  });
  /** The root that each part last belonged to. */
  readonly #roots = new Map<string, string>();

  constructor(
    private readonly files: Files,
    private readonly schemes: Schemes,
  ) {}

  /**
   * The paper that a file is, or is a part of. Throws an `InputError` if that file cannot be read,
   * if a part that may hold its concepts cannot, or if the paper is past a limit.
   */
  async read(uri: string, format?: Format): Promise<Paper> {
    const { path } = URI.parse(uri);
    if (format ? format === "markdown" : MARKDOWN.test(path)) return this.#readMarkdown(uri);
    const text = await this.files.read(uri);
    if (text === undefined) throw new InputError(`There is no file ${path}.`);
    const project = new Project(
      this.files,
      (...file) => this.#scan(...file),
      this.#scan(uri, text),
    );
    const document = await project.document(this.#roots.get(uri));
    if (document.root.uri !== uri) this.#roots.set(uri, document.root.uri);
    const paper = readLatex(document, this.schemes);
    if (paper.class === "" || mayBeTemplate(document.root.masked)) {
      // Pandoc papers keep LaTeX in templates and side files.
      const user = await this.#readMarkdown(uri);
      if (user.isPaper) return user;
      const isOwnPaper =
        paper.class !== "" && paper.title !== "" && !isSurelyTemplate(document.root.masked);
      if (!isOwnPaper) return { ...paper, isPaper: false, defects: [] };
    }
    return unlessInDoubt(paper);
  }

  /** The Markdown and YAML parsers load only for those who need them. */
  async #readMarkdown(uri: string): Promise<Paper> {
    const { readMarkdown } = await import("../formats/markdown/read.ts");
    return readMarkdown(uri, this.files, this.schemes);
  }

  #scan(uri: string, text: string): Source {
    const known = this.#scans.get(uri);
    const source = known?.text === text ? known : scan(uri, text);
    this.#scans.set(uri, source);
    return source;
  }
}
