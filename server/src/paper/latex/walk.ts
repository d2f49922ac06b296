import type { Span } from "../files.ts";
import { enforce } from "../limits.ts";
import { acronymAt, DEFINES_ACRONYM } from "./acronyms.ts";
import { Branches } from "./branches.ts";
import { Cursor, latexIn } from "./cursor.ts";
import { Document, type Call } from "./document.ts";
import { includesAt, isInclusion, type Inclusion } from "./includes.ts";
import { definitionAt, type Macro } from "./macros.ts";
import type { Source, Token } from "./scan.ts";

const NOTED = new Set(
  `documentclass documentstyle title icmltitle subtitle maketitle settopmatter abstract keywords
  keyword section subsection chapter CCSXML ccsdesc printccsdesc category terms CCScat subjclass
  ACMCCS CRclass classification document IEEEkeywords frontmatter textbf paragraph`
    .split(/\s+/)
    .flatMap((name) => [name, `begin{${name}}`, `end{${name}}`]),
);
const HIDES_ENVIRONMENT =
  /^(?:excludecomment|excludeversion|lstnewenvironment|DefineVerbatimEnvironment)$/;
const DEEPEST_CALL = 8;

/** A file, or the body of a macro, and how far it has been read. */
interface Frame {
  readonly source: Source;
  readonly branches: Branches;
  /** Where `\import` has moved the search for files. */
  readonly folder: string;
  readonly doubtful: boolean;
  readonly call?: Call;
  readonly macro?: Macro;
  readonly end: number;
  /** The index of the next token. */
  next: number;
  /** Tokens before this offset are passed over. */
  resume: number;
  /** Tokens are passed over up to this `\end`. */
  until?: string | undefined;
}

/** The index of the first token at or after an offset. */
function tokenAt({ tokens }: Source, offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tokens[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Reads a paper in TeX's order. It stops at each file that it wants, so that it needs to know
 * nothing of where files are, and a text with no files can be read at once.
 */
export class Walk {
  readonly document: Document;
  readonly #frames: Frame[] = [];
  /** The macros whose bodies hold something to note or include. */
  readonly #telling = new Set<Macro>();
  readonly #hiddenEnvironments = new Set<string>();
  #wanted: Inclusion[] = [];
  #steps = 0;
  #includes = 0;

  constructor(root: Source) {
    this.document = new Document(root);
    this.#enter({ source: root, folder: "", doubtful: false });
  }

  /** Reads on to the next file that the paper includes, or to its end. */
  advance(): Inclusion | undefined {
    for (let frame = this.#frames.at(-1); frame; frame = this.#frames.at(-1)) {
      if (this.#wanted.length > 0) return this.#wanted.pop();
      const token = frame.source.tokens[frame.next++];
      if (!token || token.start >= frame.end) this.#frames.pop();
      else if (token.start >= frame.resume) this.#step(frame, token);
      enforce("commands", ++this.#steps);
    }
    return undefined;
  }

  /** Goes into the file that `advance` asked for, unless that would be a cycle. */
  include({ name, folder, doubtful, kind }: Inclusion, source: Source): void {
    const files = this.#frames.filter(({ macro }) => !macro);
    if (files.some((frame) => frame.source.uri === source.uri)) return;
    if (kind !== "text" && this.document.sources.has(source.uri)) return;
    enforce("includeDepth", files.length);
    this.document.sources.set(source.uri, source);
    this.document.included.set(name, source);
    // A class is not walked: what it defines are the very commands that are looked for.
    if (kind !== "class") this.#enter({ source, folder, doubtful });
  }

  #enter(frame: Omit<Frame, "branches" | "next" | "resume" | "end">): void {
    const { start, end } = frame.macro?.body ?? { start: 0, end: frame.source.text.length };
    const branches = new Branches(this.document);
    this.#frames.push({ ...frame, branches, next: tokenAt(frame.source, start), resume: 0, end });
  }

  #step(frame: Frame, token: Token): void {
    const { source, branches, call } = frame;
    const { name, start, end } = token;
    if (frame.until) {
      if (name === frame.until) frame.until = undefined;
      return;
    }
    if (branches.step(name, source.live, end)) {
      if (name === "ifdefined" || name === "ifx") frame.next++;
      return;
    }
    if (!branches.live || this.#define(frame, token)) return;

    const doubtful = frame.doubtful || branches.doubtful || (token.depth > 0 && !call);
    const macro = this.document.macros.get(name);
    if (name === "endinput" && !doubtful) this.#frames.pop();
    else if (this.#hiddenEnvironments.has(name)) frame.until = name.replace("begin", "end");
    else if (isInclusion(name)) this.#want(frame, token, doubtful);
    else if (macro && !NOTED.has(name)) this.#call(frame, token, macro, doubtful);
    // A command alone in braces is being patched, as in `\pretocmd{\maketitle}`.
    if (NOTED.has(name) && !(source.live[start - 1] === "{" && source.live[end] === "}")) {
      this.document.add({
        name,
        source,
        uri: source.uri,
        start,
        end,
        doubtful,
        braced: token.depth > 0,
        ...(call && { call }),
      });
      if (name === "end{document}" && !doubtful) this.#frames.pop();
    }
  }

  #want(frame: Frame, token: Token, doubtful: boolean): void {
    const wanted = includesAt(token, frame.source, frame.folder, (span) =>
      this.document.latex(frame, span),
    );
    enforce("includes", (this.#includes += wanted.length));
    for (const { kind, name } of wanted) if (kind === "package") this.document.packages.add(name);
    this.#wanted = wanted.map((inclusion) => ({ ...inclusion, doubtful })).reverse();
  }

  /** Takes note of a macro, a flag or a hidden environment, and says whether the token made one. */
  #define(frame: Frame, token: Token): boolean {
    const { macros, flags } = this.document;
    const { source } = frame;
    const definition = definitionAt(source, token);
    const flag = flagSetBy(token.name, flags);
    if (definition) {
      const { name, macro, end } = definition;
      frame.resume = end;
      const alias = token.name === "let" ? latexIn(source, macro.body).slice(1) : "";
      if (/^if(?:true|false)$/.test(alias)) flags.set(name, alias === "iftrue");
      else if (token.name !== "providecommand" || !macros.has(name)) {
        macros.set(name, macros.get(alias) ?? macro);
        if (this.#tells(macro)) this.#telling.add(macro);
      }
    } else if (token.name === "newif") {
      flags.set(source.tokens[frame.next++]?.name ?? "", false);
    } else if (flag) {
      if (frame.branches.doubtful) flags.delete(flag);
      else flags.set(flag, token.name.endsWith("true"));
    } else if (DEFINES_ACRONYM.test(token.name)) {
      this.document.acronyms.set(...acronymAt(token.name, new Cursor(source, token.end)));
    } else if (HIDES_ENVIRONMENT.test(token.name)) {
      const span = new Cursor(source, token.end).group();
      const name = span ? this.document.latex(frame, span) : "";
      if (name !== "CCSXML") this.#hiddenEnvironments.add(`begin{${name}}`);
    } else {
      return false;
    }
    return true;
  }

  #tells({ source, body }: Macro): boolean {
    const { macros, flags } = this.document;
    const tokens = source.tokens.slice(tokenAt(source, body.start), tokenAt(source, body.end));
    enforce("commands", (this.#steps += tokens.length));
    return tokens.some(({ name }) => {
      const inner = macros.get(name);
      const noted = NOTED.has(name) && name !== "textbf";
      return (
        noted || isInclusion(name) || flagSetBy(name, flags) || (inner && this.#telling.has(inner))
      );
    });
  }

  #call(frame: Frame, token: Token, macro: Macro, doubtful: boolean): void {
    const { source } = frame;
    const telling = this.#telling.has(macro);
    // `\newcommand{\ignore}[1]{}` is how many authors comment text out.
    const swallows =
      macro.parameters > 0 &&
      /^\s*$/.test(
        macro.source.live.slice(macro.body.start, Math.min(macro.body.end, macro.body.start + 20)),
      );
    if (macro.opaque || !(telling || swallows)) return;
    const cursor = new Cursor(source, token.end);
    const spans = Array.from({ length: macro.parameters }, (_, place): Span | undefined =>
      place === 0 && macro.fallback !== undefined ? cursor.option() : cursor.group(),
    );
    if (!telling) {
      if (macro.body.end - macro.body.start <= 20) frame.resume = cursor.at;
      return;
    }
    const calls = this.#frames.filter((it) => it.macro);
    if (calls.length >= DEEPEST_CALL || calls.some((it) => it.macro === macro)) return;
    const args = spans.map((span) =>
      span ? this.document.latex(frame, span) : (macro.fallback ?? ""),
    );
    const site = frame.call?.site ?? { uri: source.uri, start: token.start, end: cursor.at };
    this.#enter({
      source: macro.source,
      folder: frame.folder,
      doubtful,
      macro,
      call: { args, site },
    });
  }
}

/** The flag that a command such as `\anonymoustrue` sets. */
function flagSetBy(name: string, flags: ReadonlyMap<string, boolean>): string | undefined {
  if (!name.endsWith("true") && !name.endsWith("false")) return undefined;
  const flag = `if${name.replace(/(?:true|false)$/, "")}`;
  return flags.has(flag) ? flag : undefined;
}
