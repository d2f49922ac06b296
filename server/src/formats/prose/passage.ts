import type { Written } from "../../paper/paper.ts";

// A passage is a `Written` whose text is as long as its span, so that the span of any part can be computed.

/** A text that stands in no file, such as a corpus's cell. */
export const passageOf = (text: string): Written => ({
  text,
  span: { uri: "", start: 0, end: text.length },
});

export function slice({ text, span }: Written, start: number, end = text.length): Written {
  return {
    text: text.slice(start, end),
    span: { uri: span.uri, start: span.start + start, end: span.start + end },
  };
}

/** The stretches between the matches of a global pattern. */
export function split(passage: Written, separator: RegExp): Written[] {
  const parts: Written[] = [];
  let start = 0;
  for (const match of passage.text.matchAll(separator)) {
    parts.push(slice(passage, start, match.index));
    start = match.index + match[0].length;
  }
  return [...parts, slice(passage, start)];
}

/** From the start of one part of a passage to the end of another. */
export function between(passage: Written, first: Written, last: Written): Written {
  return slice(passage, first.span.start - passage.span.start, last.span.end - passage.span.start);
}

const PADDING = /[\s.,:;[\]{}•·*+\\–—-]/;

/** Without the space, bullets and punctuation around it. */
export function trim(passage: Written): Written {
  const { text } = passage;
  let start = 0;
  let end = text.length;
  while (start < end && PADDING.test(text.charAt(start))) start++;
  while (start < end && PADDING.test(text.charAt(end - 1))) end--;
  return slice(passage, start, end);
}

/** The parts that are not empty, trimmed. */
export function pieces(passage: Written, separator: RegExp): Written[] {
  return split(passage, separator)
    .map(trim)
    .filter(({ text }) => text);
}

/** As it reads on the page, where a line break is a space. */
export function asLabel({ text, span }: Written): Written {
  return { text: text.replace(/\s+/g, " "), span };
}

/** ACM's longest label with commas has this many parts. */
const MOST_PARTS = 6;

/** The items of a list with commas, where the items that `isKnown` may hold commas themselves. */
export function commaList(passage: Written, isKnown: (text: string) => boolean): Written[] {
  const parts = pieces(passage, /[,;]/g);
  const items: Written[] = [];
  let next = 0;
  for (const [at, first] of parts.entries()) {
    if (at < next) continue;
    const runs = parts.slice(at, at + MOST_PARTS).map((last) => between(passage, first, last));
    const known = runs.findLastIndex(({ text }) => isKnown(text));
    const balanced = runs.findIndex(({ text }) => text.lastIndexOf("(") <= text.lastIndexOf(")"));
    const taken = Math.max(known, balanced, 0);
    items.push(runs[taken] ?? first);
    next = at + taken + 1;
  }
  return items;
}
