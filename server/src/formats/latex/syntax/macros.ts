import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import { Cursor, latexIn } from "./cursor.ts";
import type { Source } from "./scan.ts";
import type { Token } from "./tokens.ts";

export interface Macro {
  readonly source: Source;
  readonly body: Span;
  readonly parameters: number;
  /** The default of the first parameter, if that is optional. */
  readonly fallback?: string;
  /** Its parameters are delimited or otherwise unsupported, so it is never expanded. */
  readonly opaque?: boolean;
}

export interface Definition {
  readonly name: string;
  readonly macro: Macro;
  /** The offset after the whole definition. */
  readonly end: number;
}

const NAME = /\\(?:[a-zA-Z@]+|[^])/y;

function nameAt(cursor: Cursor): string | undefined {
  cursor.take(/\*/y);
  const braced = cursor.group();
  return (braced ? new Cursor(cursor.source, braced.start) : cursor).take(NAME)?.slice(1);
}

/** A body is a group, or one command. */
function bodyAt(cursor: Cursor): Span | undefined {
  const start = cursor.next;
  const { uri } = cursor.source;
  return cursor.group() ?? (cursor.take(NAME) ? { uri, start, end: cursor.at } : undefined);
}

export type Signature = Omit<Macro, "source" | "body">;

function latexSignature(cursor: Cursor): Signature {
  const count = cursor.take(/\[\s*\d\s*\]/y);
  const fallback = count && cursor.option();
  return {
    parameters: Number(count?.slice(1, -1) ?? 0),
    ...(fallback && { fallback: latexIn(cursor.source, fallback) }),
  };
}

function texSignature(cursor: Cursor): Signature {
  const text = cursor.take(/[^{}]{0,100}(?=\{)/y)?.trim() ?? "";
  // A delimiter with no parameter, as in `\def\tool/{...}`, only keeps the space after the name.
  return { parameters: text.split("#").length - 1, opaque: !/^(?:(?:#\d)*|\/)$/.test(text) };
}

function xparseSignature(cursor: Cursor): Signature {
  const span = cursor.group();
  const kinds = span ? latexIn(cursor.source, span).replace(/[\s+]/g, "") : "";
  return /^m{0,9}$/.test(kinds) ? { parameters: kinds.length } : { parameters: 0, opaque: true };
}

function aliasSignature(cursor: Cursor): Signature {
  cursor.take(/=/y);
  return { parameters: 0 };
}

const SIGNATURES = new Map<string, (cursor: Cursor) => Signature>(
  (
    [
      ["newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd", latexSignature],
      ["DeclareMathOperator newenvironment renewenvironment", latexSignature],
      ["def gdef edef xdef", texSignature],
      ["NewDocumentCommand RenewDocumentCommand DeclareDocumentCommand", xparseSignature],
      ["let", aliasSignature],
    ] as const
  ).flatMap(([names, signature]) => names.split(" ").map((name) => [name, signature])),
);

/** The definition that a token such as `\newcommand` starts. An environment is named `begin{name}`. */
export function definitionAt(source: Source, token: Token): Definition | undefined {
  const signatureAt = SIGNATURES.get(token.name);
  if (!signatureAt) return undefined;
  const cursor = new Cursor(source, token.end);
  const environment = token.name.endsWith("environment") ? cursor.argument() : undefined;
  const name = environment ? `begin{${latexIn(source, environment)}}` : nameAt(cursor);
  if (name === undefined) return undefined;
  const signature = signatureAt(cursor);
  const body = bodyAt(cursor);
  if (environment) cursor.group();
  return body && { name, macro: { source, body, ...signature }, end: cursor.at };
}

/** The characters expanded so far. All of a paper's texts count against one limit. */
export interface Budget {
  expanded: number;
}

/** Replaces each `#1` by its argument, if there are any. The limit is checked before the memory is used. */
export function substitute(latex: string, args: readonly string[], budget: Budget): string {
  const longest = Math.max(0, ...args.map(({ length }) => length));
  enforce(
    "expansion",
    (budget.expanded += 1 + latex.length + (latex.split("#").length - 1) * longest),
  );
  if (args.length === 0) return latex;
  return latex.replace(/\\#|#([1-9])/g, (all, index?: string) =>
    index ? (args[Number(index) - 1] ?? "") : all,
  );
}
