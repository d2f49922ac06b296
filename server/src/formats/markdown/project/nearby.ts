import { memoize } from "../../../memoize.ts";
import { LARGEST_PROJECT, Neighbours, ignoreInputError } from "../../../paper/neighbours.ts";
import { kindOf, scan, type Source } from "../source.ts";

/** The opened file's neighbours, scanned. */
export class Nearby extends Neighbours {
  readonly #scanned = memoize((uri) =>
    this.text(uri)
      .then((text) => scan(uri, text ?? ""))
      .catch(ignoreInputError),
  );

  /** The file, if its text is worth a scan. */
  async source(uri: string, isWorth?: (text: string) => boolean): Promise<Source | undefined> {
    const text = await this.text(uri);
    return text === undefined || isWorth?.(text) === false ? undefined : this.#scanned(uri);
  }

  /** A folder's files of one kind whose text is worth a scan. */
  async search(
    folder: string,
    kind: Source["kind"],
    isWorth?: (text: string) => boolean,
  ): Promise<Source[]> {
    const uris = (await this.list(folder)).filter((uri) => kindOf(uri) === kind);
    if (uris.length > LARGEST_PROJECT) return [];
    const sources = await Promise.all(uris.map((uri) => this.source(uri, isWorth)));
    return sources.filter((source) => source !== undefined);
  }
}
