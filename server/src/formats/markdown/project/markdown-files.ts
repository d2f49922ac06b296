import { ignoreInputError } from "../../../input-error.ts";
import { memoize, memoizeWeakly } from "../../../memoize.ts";
import { LARGEST_PROJECT, type FileGraph } from "../../../paper/file-graph.ts";
import { baseName } from "../../../paper/uri.ts";
import { kindOf, scan, type SourceFile } from "../source.ts";

/** The files of a graph, scanned as those of a Markdown paper. */
export class MarkdownFiles {
  static readonly of = memoizeWeakly((graph: FileGraph) => new MarkdownFiles(graph));

  readonly #byKind = memoize(async (folder) => {
    const uris = await this.graph.list(folder);
    return memoize((kind) => uris.filter((uri) => kindOf(uri) === kind));
  });

  private constructor(readonly graph: FileGraph) {}

  /** Throws an `InputError` if the file cannot be read. */
  async require(uri: string): Promise<SourceFile> {
    return this.graph.scan({ name: "markdown", scan }, uri, await this.graph.requireText(uri));
  }

  /** The file, if it can be read and its text is worth a scan. */
  async source(uri: string, isWorth?: (text: string) => boolean): Promise<SourceFile | undefined> {
    const text = await this.graph.text(uri);
    if (text === undefined || isWorth?.(text) === false) return undefined;
    return this.require(uri).catch(ignoreInputError);
  }

  /** A folder's files of one kind whose text is worth a scan. */
  async search(
    folder: string,
    kind: SourceFile["kind"],
    isWorth?: (text: string) => boolean,
  ): Promise<SourceFile[]> {
    const uris = (await this.#byKind(folder))(kind);
    if (uris.length > LARGEST_PROJECT) {
      this.graph.limitsMet.add(
        `The folder ${baseName(folder)} has more than ${LARGEST_PROJECT} ${kind} files, so they were not searched for the parts of a paper.`,
      );
      return [];
    }
    const sources = await Promise.all(uris.map((uri) => this.source(uri, isWorth)));
    return sources.filter((source) => source !== undefined);
  }
}
