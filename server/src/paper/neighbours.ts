import { URI, Utils } from "vscode-uri";
import { InputError } from "../input-error.ts";
import { remembered } from "../remembered.ts";
import type { Files } from "./files.ts";

/** The files around the opened one, for the length of one reading: each is fetched at most once. */
export class Neighbours {
  readonly #canonical: string;

  readonly text = remembered(async (uri) =>
    uri === this.openedUri ? this.openedText : this.files.read(uri).catch(passOver),
  );

  readonly list = remembered(async (folder) =>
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

/** A neighbour that cannot be read is as harmless as one that is missing. */
export function passOver(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
