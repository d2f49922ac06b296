import { sha256 } from "@noble/hashes/sha2.js";
import type { PaperRecord } from "../paper/record.ts";
import { labelKey } from "../taxonomy/lookup.ts";

type Text = Pick<PaperRecord, "title" | "abstract">;

/** In letters. Different papers share shorter texts: "Editorial", "No abstract is available". */
const MIN_UNIQUE_TITLE = 24;
const MIN_UNIQUE_ABSTRACT = 100;

const UTF8 = new TextEncoder();
const digest = (text: string): Uint8Array => sha256(UTF8.encode(text));

/** The texts that identify a paper, without case, accents, spacing and punctuation. */
function keysOf(paper: Text): string[] {
  const [title, abstract] = [labelKey(paper.title), labelKey(paper.abstract)];
  return [
    title.length >= MIN_UNIQUE_TITLE ? title : `${title} ${abstract}`,
    ...(abstract.length >= MIN_UNIQUE_ABSTRACT ? [abstract] : []),
  ];
}

/** Stored in a model file, so that a training paper can be recognised without storing its text. */
export const fingerprint = (paper: Text): number =>
  new DataView(digest(keysOf(paper)[0] ?? "").buffer).getUint32(0, true);

/** Finds the papers that repeat an earlier one's title or abstract, as a preprint and its final form do. */
export class Duplicates {
  readonly #firstByKey = new Map<string, string>();

  /** The name of the earlier paper that this one repeats. If there is none, it is remembered as `name`. */
  originalOf(paper: Text, name: string): string | undefined {
    const keys = keysOf(paper).map((key) => String.fromCharCode(...digest(key)));
    const original = keys
      .map((key) => this.#firstByKey.get(key))
      .find((first) => first !== undefined);
    for (const key of keys) this.#firstByKey.set(key, original ?? name);
    return original;
  }
}
