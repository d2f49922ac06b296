import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import { Branches } from "./branches.ts";
import { Cursor } from "./cursor.ts";
import { Definer } from "./definer.ts";
import { Document, TRACKED, type Call } from "./document.ts";
import { includesAt, INCLUDES, type Inclusion } from "./includes.ts";
import type { Macro } from "./macros.ts";
import type { Source } from "./scan.ts";
import type { Token } from "./tokens.ts";

const PATCHER =
  /\\(?:[a-z]+cmd|title(?:spacing|format)|g@addto@macro|g?(?:app|pre)to|string)\*? ?$/;
const MAX_CALL_DEPTH = 8;

/** A file, or the body of a macro, and how far it has been read. */
interface Frame {
  readonly source: Source;
  readonly branches: Branches;
  /** The search folder that an `\import` has set. */
  readonly folder: string;
  readonly doubtful: boolean;
  readonly call?: Call;
  readonly macro?: Macro;
  readonly end: number;
  /** The index of the next token. */
  next: number;
  /** Tokens before this offset are skipped. */
  resume: number;
  /** Tokens are skipped up to this `\end`. */
  until?: string | undefined;
}

/**
 * Reads a paper in TeX's order. It pauses at each included file and lets the caller supply it, so it
 * does no file access itself and stays synchronous.
 */
export class Walk {
  readonly document: Document;
  readonly #frames: Frame[] = [];
  readonly #definer: Definer;
  #pending: Inclusion[] = [];
  #steps = 0;
  #includes = 0;

  constructor(root: Source) {
    this.document = new Document(root);
    this.#definer = new Definer(this.document);
    this.#enter({ source: root, folder: "", doubtful: false });
  }

  /** Advances to the next file that the paper includes, or to its end. */
  advance(): Inclusion | undefined {
    for (let frame = this.#frames.at(-1); frame; frame = this.#frames.at(-1)) {
      if (this.#pending.length > 0) return this.#pending.pop();
      const token = frame.source.tokens.at(frame.next++);
      if (!token || token.start >= frame.end) this.#frames.pop();
      else if (token.start >= frame.resume) this.#step(frame, token);
      enforce("commands", ++this.#steps);
    }
    return undefined;
  }

  /** Enters the file that `advance` returned, unless that would be a cycle. */
  include({ name, folder, doubtful, kind }: Inclusion, source: Source): void {
    const files = this.#frames.filter(({ macro }) => !macro);
    if (files.some((frame) => frame.source.uri === source.uri)) return;
    if (kind !== "text" && this.document.sources.has(source.uri)) return;
    enforce("includeDepth", files.length);
    this.document.sources.set(source.uri, source);
    this.document.included.set(name, source);
    // A class is not walked: its definitions of `\title` and the like are not uses of them.
    if (kind !== "class") this.#enter({ source, folder, doubtful });
  }

  #enter(frame: Omit<Frame, "branches" | "next" | "resume" | "end">): void {
    const { start, end } = frame.macro?.body ?? { start: 0, end: frame.source.text.length };
    const branches = new Branches(this.document);
    this.#frames.push({
      ...frame,
      branches,
      next: frame.source.tokens.indexAt(start),
      resume: 0,
      end,
    });
  }

  #step(frame: Frame, token: Token): void {
    const { source, branches, call } = frame;
    const { name, start, end } = token;
    if (frame.until) {
      if (name === frame.until) frame.until = undefined;
      return;
    }
    if (branches.step(name, source.masked, end)) {
      // The command that is tested is not executed.
      if (name === "ifdefined" || name === "ifx") frame.next++;
      return;
    }
    if (!branches.active) return;
    const defined = this.#definer.define(source, token, branches.doubtful);
    if (defined !== undefined) {
      frame.resume = defined;
      return;
    }

    const doubtful = frame.doubtful || branches.doubtful || (token.depth > 0 && !call);
    const macro = this.document.macros.get(name);
    if (name === "endinput" && !doubtful) this.#frames.pop();
    else if (this.#definer.hiddenEnvironments.has(name)) frame.until = name.replace("begin", "end");
    else if (INCLUDES.has(name)) this.#queueIncludes(frame, token, doubtful);
    else if (macro && !TRACKED.has(name)) this.#call(frame, token, macro, doubtful);
    if (TRACKED.has(name) && !isMention(source.masked, token)) {
      const braced = token.depth > 0;
      this.document.add({ name, source, uri: source.uri, start, end, doubtful, braced, call });
      if (name === "end{document}" && !doubtful) this.#frames.pop();
    }
  }

  #queueIncludes(frame: Frame, token: Token, doubtful: boolean): void {
    const inclusions = includesAt(token, frame.source, frame.folder, (span) =>
      this.document.latex(frame, span),
    );
    enforce("includes", (this.#includes += inclusions.length));
    for (const { kind, name } of inclusions)
      if (kind === "package") this.document.packages.add(name);
    this.#pending = inclusions.map((inclusion) => ({ ...inclusion, doubtful })).reverse();
  }

  #call(frame: Frame, token: Token, macro: Macro, doubtful: boolean): void {
    const { source } = frame;
    const effect = this.#definer.effects.get(macro);
    if (!effect) return;
    const cursor = new Cursor(source, token.end);
    const spans = Array.from({ length: macro.parameters }, (_, index): Span | undefined =>
      index === 0 && macro.fallback !== undefined ? cursor.option() : cursor.group(),
    );
    if (effect === "discards") {
      frame.resume = cursor.at;
      return;
    }
    const calls = this.#frames.filter((it) => it.macro);
    if (calls.length >= MAX_CALL_DEPTH || calls.some((it) => it.macro === macro)) return;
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
function isMention(masked: string, { start, end }: Token): boolean {
  if (masked[start - 1] === "{" && masked[end] === "}") return true;
  return PATCHER.test(masked.slice(Math.max(0, start - 20), start));
}
