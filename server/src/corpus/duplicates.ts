import { createHash } from "node:crypto";
import type { PaperRecord } from "../paper/record.ts";
import { labelKey } from "../taxonomy/lookup.ts";

type Text = Pick<PaperRecord, "title" | "abstract">;

/** Different papers share shorter ones: "Editorial", "No abstract is available". In letters. */
const TELLING_TITLE = 24;
const TELLING_ABSTRACT = 100;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** What tells a paper from others, whatever the case, accents, spacing and punctuation. */
function marksOf(paper: Text): string[] {
  const [title, abstract] = [labelKey(paper.title), labelKey(paper.abstract)];
  return [
    title.length >= TELLING_TITLE ? title : `${title} ${abstract}`,
    ...(abstract.length >= TELLING_ABSTRACT ? [abstract] : []),
  ];
}

/** By this a model knows a paper that it was trained on, without holding any of its text. */
export const fingerprint = (paper: Text): number => digest(marksOf(paper)[0] ?? "").readUInt32LE();

/** Finds the papers that repeat an earlier one's title or abstract, as a preprint and its final form do. */
export class Duplicates {
  readonly #firstByMark = new Map<string, string>();

  /** The name of the earlier paper that this one repeats. If there is none, it is remembered as `name`. */
  originalOf(paper: Text, name: string): string | undefined {
    const marks = marksOf(paper).map((mark) => digest(mark).toString("latin1"));
    const original = marks
      .map((mark) => this.#firstByMark.get(mark))
      .find((first) => first !== undefined);
    for (const mark of marks) this.#firstByMark.set(mark, original ?? name);
    return original;
  }
}
