import { URI, Utils } from "vscode-uri";
import { InputError } from "../../../input-error.ts";
import type { Files } from "../../files.ts";
import type { Text } from "../edits.ts";
import { kindOf, scan, type Source } from "../source.ts";

/** A folder with more files of a kind is a collection, and nothing in it is another's side file. */
const MOST_SEARCHED = 100;

/** The files around the opened one, for the length of one reading: each is fetched at most once. */
export class Neighbours {
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #listings = new Map<string, Promise<string[]>>();
  readonly #canonical: string;

  constructor(
    private readonly files: Files,
    private readonly opened: Text,
  ) {
    this.#canonical = URI.parse(opened.uri).toString();
    this.#texts.set(opened.uri, Promise.resolve(opened.saved));
  }

  /** The URI of a path from a file's folder. It keeps the query, which virtual files need. */
  beside(uri: string, path: string): string {
    return this.#spelt(
      Utils.resolvePath(Utils.dirname(URI.parse(uri)), path.replace(/\p{Cs}/gu, "")),
    );
  }

  list(folder: string): Promise<string[]> {
    const listing =
      this.#listings.get(folder) ??
      this.files.list(folder).then((uris) => uris.map((uri) => this.#spelt(URI.parse(uri))).sort());
    this.#listings.set(folder, listing);
    return listing;
  }

  text(uri: string): Promise<string | undefined> {
    const text = this.#texts.get(uri) ?? this.files.read(uri).catch(passOver);
    this.#texts.set(uri, text);
    return text;
  }

  /** The file, if its text is worth a scan. */
  async source(uri: string, isWorth?: (text: string) => boolean): Promise<Source | undefined> {
    const text = await this.text(uri);
    try {
      return text === undefined || isWorth?.(text) === false ? undefined : scan(uri, text);
    } catch (error) {
      return passOver(error);
    }
  }

  /** A folder's files of one kind whose text is worth a scan. */
  async search(
    folder: string,
    kind: Source["kind"],
    isWorth?: (text: string) => boolean,
  ): Promise<Source[]> {
    const uris = (await this.list(folder)).filter((uri) => kindOf(uri) === kind);
    if (uris.length > MOST_SEARCHED) return [];
    const sources = await Promise.all(uris.map((uri) => this.source(uri, isWorth)));
    return sources.filter((source) => source !== undefined);
  }

  /** One file has one URI, and the opened file keeps the spelling that it was asked for by. */
  #spelt(uri: URI): string {
    const text = uri.toString();
    return text === this.#canonical ? this.opened.uri : text;
  }
}

/** A neighbour that cannot be read is as harmless as one that is missing. */
function passOver(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
