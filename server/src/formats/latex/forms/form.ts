import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { Choice, Declaration } from "../../../paper/paper.ts";
import type { Command, Document } from "../syntax/document.ts";

/** One way of writing concepts in LaTeX, in both directions. Several classes may share it. */
export interface Form {
  readonly kind: Declaration["form"];
  /** The commands that open it. */
  readonly commands: readonly string[];
  /** Undefined if this use of the command declares nothing, as `\category{Invited paper}`. */
  read(command: Command, document: Document, schemes: Schemes): ParsedStatement | undefined;
  /** One entry. `like` is the text of a neighbour without its margin, whose layout it follows. */
  entry(choice: Choice, like?: string): string;
  /** What stands between two entries. */
  readonly separator: string;
  /** What stands before and after the entries. */
  readonly frame: readonly [string, string];
}

export type ParsedStatement = Omit<Declaration, "form" | "conditional">;

/** One command or environment that declares concepts. A run of them is a `Declaration`. */
export interface Statement extends ParsedStatement {
  readonly form: Form;
  readonly command: Command;
}

export function write(form: Form, choices: readonly Choice[]): string {
  const [opening, closing] = form.frame;
  return opening + choices.map((choice) => form.entry(choice)).join(form.separator) + closing;
}

/** From the start of a command to an offset after it. */
export function spanFrom({ uri, start }: Command, end: number): ParsedStatement["span"] {
  return { uri, start, end };
}

const ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "[": "{[}",
  "]": "{]}",
  "“": "``",
  "”": "''",
};

/** Plain text as LaTeX that prints it, also inside an optional argument. */
export function escaped(text: string): string {
  return text.replace(/[\\~^[\]{}$&#_%“”]/g, (special) => ESCAPES[special] ?? `\\${special}`);
}
