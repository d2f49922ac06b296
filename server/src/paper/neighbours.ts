import { URI, Utils } from "vscode-uri";
import { InputError } from "../input-error.ts";
import { memoize } from "../memoize.ts";
import type { Files } from "./files.ts";
import type { Paper } from "./paper.ts";

/** A folder with more files of a kind is a collection, and nothing in it is another's side file. */
export const LARGEST_PROJECT = 100;

/** The files around the opened one, for the length of one reading: each is fetched at most once. */
export class Neighbours {
  readonly #canonical: string;

  /** Why a file that is there gave no text, by its URI. */
  readonly faults = new Map<string, InputError>();

  readonly text = memoize(async (uri) =>
    uri === this.openedUri
      ? this.openedText
      : this.files.read(uri).catch((error: unknown) => {
          ignoreInputError(error);
          this.faults.set(uri, error as InputError);
          return undefined;
        }),
  );

  readonly list = memoize(async (folder) =>
    (await this.files.list(folder)).map((uri) => this.#spelt(URI.parse(uri))).sort(),
  );

  constructor(
    private readonly files: Files,
    private readonly openedUri: string,
    private readonly openedText: string,
  ) {
    this.#canonical = URI.parse(openedUri).toString();
  }

  /** The URI of a path from a file's folder. It keeps the query, which virtual files need. */
  beside(uri: string, path: string): string {
    return this.#spelt(
      Utils.resolvePath(Utils.dirname(URI.parse(uri)), path.replace(/\p{Cs}/gu, "")),
    );
  }

  /** One file has one URI, and the opened file keeps the spelling that it was asked for by. */
  #spelt(uri: URI): string {
    const text = uri.toString();
    return text === this.#canonical ? this.openedUri : text;
  }
}

/** A paper with no concepts in sight may have them in a part that cannot be read, so it is refused. */
export function unlessInDoubt(paper: Paper): Paper {
  const unreadablePart = paper.unread.find(({ error }) => error)?.error;
  if (unreadablePart && paper.isPaper && paper.declarations.length === 0) throw unreadablePart;
  return paper;
}

/** What cannot be read is no paper to look for, and no side file. */
export function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
