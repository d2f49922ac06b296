import { baseName } from "../../../paper/uri.ts";
import { memoizeWeakly } from "../../../memoize.ts";
import type { SourceFile } from "../source.ts";
import { textOf } from "../text.ts";
import { at } from "../yaml/value.ts";

const HOUSEKEEPING =
  /^(?:readme|change-?log|licen[cs]e|contributing|code.of.conduct|todo|rebuttal|cover.letter|slides)(?![a-z])/i;
/** These are also the first words of papers' names, as in `security-of-voting.md`. */
const HOUSEKEEPING_ALONE =
  /^(?:changes|history|news|releases?|copying|notice|authors|security|install|notes?|agents|reviews?|response|talk)[-_\d ]*\./i;
/** Citations, labels, math, or the heading of a paper's section. */
const SCHOLARLY =
  /\[-?@\w|@(?:sec|fig|tbl|eq)[:-]|\{#\w|\\(?:input|cite|begin|ref)|\$\$|^#{1,2} +(?:\d\.? +)?(?:Abstract|Introduction|Background|Related [Ww]ork|Methods?|Evaluation|Results|Discussion|Conclusions?)\b/m;

/** Whether its name says that it goes with a paper or a program, and is not one. */
export function isHousekeeping(uri: string): boolean {
  const name = baseName(uri);
  return HOUSEKEEPING.test(name) || HOUSEKEEPING_ALONE.test(name);
}

export function titleOf({ metadata }: SourceFile): string | undefined {
  return metadata.map((map) => at(map, "title")).find(Boolean)?.text;
}

/** Whether it begins a paper of its own, and so is no part of another. */
export function standsAlone(source: SourceFile): boolean {
  const { blocks } = source;
  const abstract = blocks.findIndex(({ lead }) => lead?.topic === "abstract");
  const titled = abstract > 0 && blocks.slice(0, abstract).some(({ kind }) => kind === "heading");
  return source.kind === "markdown" && (titleOf(source) !== undefined || titled);
}

/** Whether it reads like a section of a paper whose title is elsewhere. */
export const looksLikePart = memoizeWeakly(
  (source: SourceFile): boolean =>
    !isHousekeeping(source.uri) && !standsAlone(source) && SCHOLARLY.test(source.text),
);

export function stemOf(uri: string): string {
  return baseName(uri)
    .replace(/\.[^.]*$/, "")
    .toLowerCase();
}

/** How much a part looks like the first of its paper, whose metadata file has the given stem. */
export function rootScore(part: SourceFile, stem: string): number {
  const own = stemOf(part.uri);
  const opening = part.blocks.find(({ kind }) => kind === "heading" || kind === "paragraph");
  const opens = opening?.kind !== "heading" || /intro|abstract/i.test(textOf(part, opening));
  const named = own === stem || /^(?:paper|main|index|article|manuscript)$/.test(own);
  return (named ? 4 : 0) + (own.includes("intro") ? 2 : 0) + Number(opens);
}
