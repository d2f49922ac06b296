import { silencedBy } from "../../../paper/silencing.ts";

/** One file, tokenized. It depends on the text alone, so it can be cached. */
export interface Source {
  readonly uri: string;
  readonly text: string;
  /** The text at the same offsets, with comments and verbatim text masked. */
  readonly masked: string;
  /** Every control word outside comments and verbatim text. */
  readonly tokens: readonly Token[];
  /** From the offset of each `{` to that of its `}`. */
  readonly closers: ReadonlyMap<number, number>;
  readonly silenced: readonly string[];
  /** The path in a `% !TEX root` comment, or in Emacs's `TeX-master`. */
  readonly root: string | undefined;
}

export interface Token {
  /** Without the backslash. An environment's two ends are `begin{name}` and `end{name}`. */
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** How many braces are open. */
  readonly depth: number;
}

/** In `masked`, these private-use characters mask comments and other unprinted text. */
export const COMMENT = "\uE000";
export const HIDDEN = "\uE001";
/** A special character that is meant literally, as in `\verb|%|`, is shifted up by this much. */
export const LITERAL = 0xe000;

const LEXEME = /\\(?:(begin|end)[ \t]*\{([\w*@-]{1,60})\}|([a-zA-Z@]+)|[^])|%[^\r\n]*|[{}]/g;
const VERBATIM =
  /^(?:[BLS]?[vV]erbatim(?:tab|Out)?|lstlisting|minted|comment|filecontents|spverbatim|tcblisting|luacode|pycode)\*?$/;
const TEX_ROOT = /^%+\s*!\s*TEX\s+root\s*=(.*)/i;
const TEX_MASTER = /\bTeX-master: {0,8}"([^"]*)"/;

/** The length limits keep an unclosed command from scanning all of a very long line. */
const DELIMITED = String.raw`(?<mark>[^\sa-zA-Z\\{}[#])(?<marked>.{0,200}?)\k<mark>`;
const BRACED = String.raw`\{(?<braced>[^{}\r\n]{0,500})\}`;
const OPTIONS = String.raw`(?:\[[^[\]\r\n]{0,200}\])?`;
const INLINE_VERBATIM = new Map(
  Object.entries({
    verb: String.raw`\*?${DELIMITED}`,
    Verb: `${OPTIONS}${DELIMITED}`,
    lstinline: `${OPTIONS}(?:${BRACED}|${DELIMITED})`,
    mintinline: String.raw`${OPTIONS}\{[\w+-]{1,30}\}(?:${BRACED}|${DELIMITED})`,
    url: BRACED,
    nolinkurl: BRACED,
    href: BRACED,
  }).map(([name, pattern]) => [name, new RegExp(pattern, "y")]),
);

/** What an inline verbatim command prints, padded to the length of its source. */
function maskVerbatim(name: string, match: RegExpExecArray): string {
  const shown = name === "href" ? "" : (match.groups?.marked ?? match.groups?.braced ?? "");
  return shown
    .replace(/[\\{}%$~^_&`'-]/g, (special) => String.fromCharCode(LITERAL + special.charCodeAt(0)))
    .padStart(1 + name.length + match[0].length, HIDDEN);
}

export function scan(uri: string, text: string): Source {
  const tokens: Token[] = [];
  const closers = new Map<number, number>();
  const open: number[] = [];
  const silenced = new Set<string>();
  const unclosed = new Set<string>();
  let root: string | undefined;
  let masked = "";
  const mask = (start: number, replacement: string): void => {
    masked += text.slice(masked.length, start) + replacement;
    LEXEME.lastIndex = masked.length;
  };

  LEXEME.lastIndex = 0;
  for (let match = LEXEME.exec(text); match; match = LEXEME.exec(text)) {
    const { 0: lexeme, 1: side, 2: environment, 3: name, index: start } = match;
    const end = start + lexeme.length;
    if (lexeme === "{") {
      open.push(start);
    } else if (lexeme === "}") {
      const opener = open.pop();
      if (opener !== undefined) closers.set(opener, start);
    } else if (name) {
      const verbatim = INLINE_VERBATIM.get(name);
      if (verbatim) verbatim.lastIndex = end;
      const quoted = verbatim?.exec(text);
      if (quoted) mask(start, maskVerbatim(name, quoted));
      else tokens.push({ name, start, end, depth: open.length });
    } else if (side && environment) {
      const hides = side === "begin" && VERBATIM.test(environment) && !unclosed.has(environment);
      const closing = `\\end{${environment}}`;
      const close = hides ? text.indexOf(closing, end) : -1;
      if (close >= 0) mask(start, HIDDEN.repeat(close + closing.length - start));
      else tokens.push({ name: `${side}{${environment}}`, start, end, depth: open.length });
      if (hides && close < 0) unclosed.add(environment);
    } else if (lexeme.startsWith("%")) {
      for (const code of silencedBy(lexeme)) silenced.add(code);
      root ??= (TEX_ROOT.exec(lexeme) ?? TEX_MASTER.exec(lexeme))?.[1]?.trim();
      mask(start, COMMENT.repeat(lexeme.length));
    }
  }
  masked += text.slice(masked.length);
  return { uri, text, masked, tokens, closers, silenced: [...silenced], root };
}

/** The index of the first token at or after an offset. */
export function tokenAt({ tokens }: Source, offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
