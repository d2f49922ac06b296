import { CODE } from "../prose/categories.ts";

// An aside is the author's own text inside a list of concepts: a comment, a footnote, a citation
// or an image. Reading skips it, and every edit keeps it.

const LINE_COMMENT = /(?:(?<=^|\s)%|(?<=^|\n)\[(?:\/\/|comment)\]: )[^\r\n]*/;
const ASIDE = new RegExp(
  [LINE_COMMENT, /<!--[^]*?(?:-->|$)/, /\^\[[^[\]]*\]|\[[\^@][^[\]]+\]/, /!\[[^[\]]*\]\([^()]*\)/]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const LINK = /\[([^[\]]+)\](\([^()]+\)|\{[.#][^{}]*\})/g;

/** The text with a space for each character of an aside. */
export function blankAsides(markdown: string): string {
  return markdown.replace(ASIDE, (aside) => " ".repeat(aside.length));
}

/** The new text of a list, with the opening words, the links and the asides of the old one. */
export function keepAsides(old: string, fresh: string): string {
  const asides = (old.match(ASIDE) ?? []).map((it) =>
    /^\s*%|^\s*\[[^^@]/.test(it) ? htmlComment(it) : it,
  );
  const bare = blankAsides(old);
  // Words before the first 1998 code belong to no entry.
  const opening = bare.slice(0, Math.max(0, bare.search(CODE)));
  let text = fresh;
  for (const [link, marked = "", target] of bare.matchAll(LINK)) {
    const label = marked.replace(/[*_]/g, "");
    if (text.includes(link)) continue;
    if (text.includes(label)) text = text.replace(label, () => `[${label}]${target}`);
    else asides.push(htmlComment(link));
  }
  const words = /\p{L}/u.test(opening) ? opening.trim().replace(/[\s*_[]+$/, "") : "";
  return [words, text, ...asides].filter(Boolean).join(" ");
}

export function htmlComment(text: string): string {
  return `<!-- ${text.replace(/<!--|-->/g, "").trim()} -->`;
}
