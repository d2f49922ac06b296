import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import { Branches } from "./branches.ts";
import { Cursor } from "./cursor.ts";
import { Definer } from "./definer.ts";
import { Document, NOTED, type Call } from "./document.ts";
import { includesAt, isInclusion, type Inclusion } from "./includes.ts";
import type { Macro } from "./macros.ts";
import { tokenAt, type Source, type Token } from "./scan.ts";

const PATCHER =
  /\\(?:[a-z]+cmd|title(?:spacing|format)|g@addto@macro|g?(?:app|pre)to|string)\*? ?$/;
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

/**
 * Reads a paper in TeX's order. It stops at each file that it wants, so that it needs to know
 * nothing of where files are, and a text with no files can be read at once.
 */
export class Walk {
  readonly document: Document;
  readonly #frames: Frame[] = [];
  readonly #definer: Definer;
  #wanted: Inclusion[] = [];
  #steps = 0;
  #includes = 0;

  constructor(root: Source) {
    this.document = new Document(root);
    this.#definer = new Definer(this.document);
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
      // The command that is tested is not carried out.
      if (name === "ifdefined" || name === "ifx") frame.next++;
      return;
    }
    if (!branches.live) return;
    const defined = this.#definer.define(source, token, branches.doubtful);
    if (defined !== undefined) {
      frame.resume = defined;
      return;
    }

    const doubtful = frame.doubtful || branches.doubtful || (token.depth > 0 && !call);
    const macro = this.document.macros.get(name);
    if (name === "endinput" && !doubtful) this.#frames.pop();
    else if (this.#definer.hiddenEnvironments.has(name)) frame.until = name.replace("begin", "end");
    else if (isInclusion(name)) this.#want(frame, token, doubtful);
    else if (macro && !NOTED.has(name)) this.#call(frame, token, macro, doubtful);
    if (NOTED.has(name) && !isMention(source.live, token)) {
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

  #call(frame: Frame, token: Token, macro: Macro, doubtful: boolean): void {
    const { source } = frame;
    const effect = this.#definer.effects.get(macro);
    if (!effect) return;
    const cursor = new Cursor(source, token.end);
    const spans = Array.from({ length: macro.parameters }, (_, place): Span | undefined =>
      place === 0 && macro.fallback !== undefined ? cursor.option() : cursor.group(),
    );
    if (effect === "swallows") {
      frame.resume = cursor.at;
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

/** Whether the command is being patched or styled, as in `\pretocmd{\maketitle}` or `\titlespacing\section`. */
function isMention(live: string, { start, end }: Token): boolean {
  if (live[start - 1] === "{" && live[end] === "}") return true;
  return PATCHER.test(live.slice(Math.max(0, start - 20), start));
}
