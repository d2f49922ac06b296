import { URI, Utils } from "vscode-uri";
import { InputError } from "../input-error.ts";
import type { Files } from "./files.ts";

/** The files around the opened one, for the length of one reading: each is fetched at most once. */
export class Neighbours {
  readonly #texts = new Map<string, Promise<string | undefined>>();
  readonly #listings = new Map<string, Promise<string[]>>();
  readonly #canonical: string;

  constructor(
    private readonly files: Files,
    private readonly openedUri: string,
    openedText: string,
  ) {
    this.#canonical = URI.parse(openedUri).toString();
    this.#texts.set(openedUri, Promise.resolve(openedText));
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

  /** One file has one URI, and the opened file keeps the spelling that it was asked for by. */
  #spelt(uri: URI): string {
    const text = uri.toString();
    return text === this.#canonical ? this.openedUri : text;
  }
}

/** A neighbour that cannot be read is as harmless as one that is missing. */
export function passOver(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
