import { silencedBy } from "../../../paper/silencing.ts";
import { Closers, Tokens } from "./tokens.ts";

/** One file, tokenized. It depends on the text alone, so it can be cached. */
export interface Source {
  readonly uri: string;
  readonly text: string;
  /** The text at the same offsets, with comments and verbatim text masked. */
  readonly masked: string;
  /** Every control word outside comments and verbatim text. */
  readonly tokens: Tokens;
  readonly closers: Closers;
  readonly silenced: readonly string[];
  /** The path in a `% !TEX root` comment, or in Emacs's `TeX-master`. */
  readonly root: string | undefined;
}

/** In `masked`, these private-use characters mask comments and other unprinted text. */
export const COMMENT = "\uE000";
export const HIDDEN = "\uE001";
/** A special character that is meant literally, as in `\verb|%|`, is shifted up by this much. */
export const LITERAL = 0xe000;

const SPECIAL = /[\\%{}]/g;
const ENVIRONMENT = /(begin|end)[ \t]*\{([\w*@-]{1,60})\}/y;
const WORD = /[a-zA-Z@]*/y;
const LINE = /[^\r\n]*/y;
const VERBATIM =
  /^(?:[BLS]?[vV]erbatim(?:tab|Out)?|lstlisting|minted|comment|filecontents|spverbatim|tcblisting|luacode|pycode)\*?$/;
/** Spares most comments the three tests for a directive. */
const DIRECTIVE = /!|-master|ccs-lens/;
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

/** Where a match of a sticky pattern from `start` ends. Unlike `exec`, this allocates nothing. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  pattern.test(text);
  return pattern.lastIndex;
}

function matchAt(pattern: RegExp | undefined, text: string, start: number): RegExpExecArray | null {
  if (pattern) pattern.lastIndex = start;
  return pattern?.exec(text) ?? null;
}

export function scan(uri: string, text: string): Source {
  const tokens = new Tokens();
  const closers = new Closers();
  const silenced = new Set<string>();
  const unclosed = new Set<string>();
  // Joining a string from thousands of pieces would keep the garbage collector busy.
  const units = codeUnitsOf(text);
  let root: string | undefined;

  function mask(start: number, end: number, filler: string): number {
    units.fill(filler.charCodeAt(0), start, end);
    return end;
  }

  // Each of these reads what starts at an offset, and gives the offset after it.
  function comment(start: number): number {
    const line = text.slice(start, endOf(LINE, text, start));
    if (DIRECTIVE.test(line)) {
      for (const code of silencedBy(line)) silenced.add(code);
      root ??= (TEX_ROOT.exec(line) ?? TEX_MASTER.exec(line))?.[1]?.trim();
    }
    return mask(start, start + line.length, COMMENT);
  }

  function command(start: number): number {
    const end = endOf(WORD, text, start + 1);
    if (end === start + 1) return end + 1;
    const name = text.slice(start + 1, end);
    const edge = (name === "begin" || name === "end") && matchAt(ENVIRONMENT, text, start + 1);
    if (edge) return environment(start, edge);
    const quoted = matchAt(INLINE_VERBATIM.get(name), text, end);
    if (quoted) units.set(codeUnitsOf(maskVerbatim(name, quoted)), start);
    else tokens.add(name, start, end, closers.depth);
    return end + (quoted?.[0].length ?? 0);
  }

  function environment(start: number, [whole, side, name = ""]: RegExpExecArray): number {
    const end = start + 1 + whole.length;
    if (side === "begin" && VERBATIM.test(name) && !unclosed.has(name)) {
      const closing = `\\end{${name}}`;
      const close = text.indexOf(closing, end);
      if (close >= 0) return mask(start, close + closing.length, HIDDEN);
      unclosed.add(name);
    }
    tokens.add(`${side}{${name}}`, start, end, closers.depth);
    return end;
  }

  SPECIAL.lastIndex = 0;
  while (SPECIAL.test(text)) {
    const at = SPECIAL.lastIndex - 1;
    const special = text[at];
    if (special === "{") closers.open(at);
    else if (special === "}") closers.close(at);
    else SPECIAL.lastIndex = special === "%" ? comment(at) : command(at);
  }
  const masked = UTF_16.decode(units);
  return { uri, text, masked, tokens, closers, silenced: [...silenced], root };
}

const UTF_16 = new TextDecoder("utf-16le", { ignoreBOM: true });

function codeUnitsOf(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return units;
}
