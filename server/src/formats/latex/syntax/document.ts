import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { UnreadFile, Written } from "../../../paper/paper.ts";
import type { Acronym } from "./acronyms.ts";
import { Cursor, latexIn, split } from "./cursor.ts";
import { startsLine } from "../write/lines.ts";
import { substitute, type Macro } from "./macros.ts";
import { typeset, type Context } from "./plain-text.ts";
import type { Source } from "./scan.ts";

/** The commands and environments that are recorded, because they describe the paper. */
export const TRACKED: ReadonlySet<string> = new Set(
  `documentclass documentstyle document frontmatter title icmltitle subtitle maketitle settopmatter
  abstract keywords keyword IEEEkeywords chapter section subsection paragraph textbf bf bfseries
  CCSXML ccsdesc printccsdesc category terms classification CCScat subjclass ACMCCS CRclass
  CCScatlist CCScatTwelve CRcatlist CRcat conceptlist`
    .split(/\s+/)
    .flatMap((name) => [name, `begin{${name}}`, `end{${name}}`]),
);

/** Bold text matters only as a run-in heading, such as "Keywords:", near the start of a paper. */
export const BOLD = /^(?:textbf|bf|bfseries|paragraph)$/;
const MAX_BOLD_INDEX = 500;

/** A tracked command that TeX would execute. */
export interface Command extends Span {
  readonly name: string;
  readonly source: Source;
  /** Its position in reading order. */
  readonly index: number;
  /** It is in an argument, or under a test that only TeX could decide. */
  readonly doubtful: boolean;
  /** It is in braces. */
  readonly braced: boolean;
  /** If it is in a macro's body: the call's arguments, and the outermost call site. */
  readonly call?: Call;
}

export interface Call {
  readonly args: readonly string[];
  readonly site: Span;
}

/** A paper's files, read in the order in which TeX would read them. */
export class Document implements Context {
  readonly commands: Command[] = [];
  readonly sources = new Map<string, Source>();
  readonly included = new Map<string, Source>();
  readonly macros = new Map<string, Macro>();
  readonly flags = new Map<string, boolean | undefined>();
  readonly acronyms = new Map<string, Acronym>();
  readonly packages = new Set<string>();
  readonly #byName = new Map<string, Command[]>();
  expanded = 0;
  /** It loads a package or a file that is not available, which may define any command. */
  hasUnread = false;
  readonly unread: UnreadFile[] = [];

  constructor(readonly root: Source) {
    this.sources.set(root.uri, root);
  }

  add(command: Omit<Command, "index">): void {
    if (BOLD.test(command.name) && this.commands.length > MAX_BOLD_INDEX) return;
    enforce("noted", this.commands.length + 1);
    const added = { ...command, index: this.commands.length };
    this.commands.push(added);
    const named = this.#byName.get(added.name);
    if (named) named.push(added);
    else this.#byName.set(added.name, [added]);
  }

  all(name: string): readonly Command[] {
    return this.#byName.get(name) ?? [];
  }

  first(name: string): Command | undefined {
    return this.all(name)[0];
  }

  textOf(uri: string): string {
    return this.sources.get(uri)?.text ?? "";
  }

  /** Whether TeX certainly executes a command of this name before `command`. */
  isAfter(name: string, command: Command): boolean {
    const earlier = this.first(name);
    return (
      !!earlier && earlier.index < command.index && !(earlier.doubtful && this.all(name).length > 1)
    );
  }

  isInPreamble(command: Command): boolean {
    return command.index < (this.first("begin{document}")?.index ?? 0);
  }

  isInAbstract(command: Command): boolean {
    const closer = this.first("end{abstract}");
    return !!closer && this.isAfter("begin{abstract}", command) && command.index < closer.index;
  }

  /** Whether it comes before the body. A few headings may come first: "Abstract", "Keywords" and the like. */
  isFrontMatter(command: Command): boolean {
    const body = this.all("section")
      .slice(0, 8)
      .find(({ source, end }) => source.masked[end] !== "*");
    return !body || command.index <= body.index;
  }

  /**
   * Whether a command is the class's, and not an author's macro of the same name from an unread file.
   * The class's command starts a line or follows another's argument, in the front matter.
   */
  isClassCommand(command: Command): boolean {
    const { name, source, start } = command;
    const alone =
      startsLine(source.text, start) ||
      /[}\]] ?$/.test(source.masked.slice(Math.max(0, start - 2), start));
    return alone && !this.macros.has(name) && this.isFrontMatter(command);
  }

  /** The commands that follow one in the same file, up to the end of a span. */
  within(command: Command, { uri, end }: Span): Command[] {
    let at = command.index + 1;
    while (this.commands[at]?.uri === uri && (this.commands[at]?.start ?? end) < end) at++;
    return this.commands.slice(command.index + 1, at);
  }

  /** The `\end` of the environment that a `\begin` opens, if it comes before another `\begin`. */
  closerOf(begin: Command): Command | undefined {
    const closing = begin.name.replace("begin", "end");
    for (let at = begin.index + 1; at < this.commands.length; at++) {
      const command = this.commands[at];
      if (command?.name === closing && command.uri === begin.uri && command.start >= begin.end) {
        return command;
      }
      if (command?.name === begin.name) break;
    }
    return undefined;
  }

  /** The LaTeX of a span that belongs to a command, with the arguments of any call filled in. */
  latex({ source, call }: Pick<Command, "source" | "call">, span: Span): string {
    return substitute(latexIn(source, span), call?.args ?? [], this);
  }

  written(command: Command, span: Span): Written {
    return { text: typeset(this.latex(command, span), this), span };
  }

  /**
   * A span's source text, with the same offsets. If the span is a single macro, as in
   * `\terms{\plainterms}`, this gives the macro's body.
   */
  passage({ source }: Command, span: Span): Written & { readonly source: Source } {
    const name = /^\s*\\([a-zA-Z]+)\s*$/.exec(source.masked.slice(span.start, span.end))?.[1];
    const macro = this.macros.get(name ?? "");
    if (macro?.parameters === 0) [source, span] = [macro.source, macro.body];
    enforce("expansion", (this.expanded += span.end - span.start));
    return { text: source.masked.slice(span.start, span.end), span, source };
  }

  /** The items of a list, as plain text. */
  list(command: Command, list: Span, separator: RegExp): Written[] {
    const { source, span, text } = this.passage(command, list);
    const { call } = command;
    const items =
      call && text.includes("#")
        ? this.latex(command, list)
            .split(separator)
            .map((item) => ({ text: typeset(item, this), span: call.site }))
        : split(source, span, separator).map((item) => this.written({ ...command, source }, item));
    return items.filter((item) => item.text);
  }

  /** Expands the macros in a path or a name, such as `\sections/intro`. */
  withMacros(latex: string): string {
    return latex.replace(/\\([a-zA-Z@]+)(?:\{\}| )?/g, (all, name: string) => {
      const macro = this.macros.get(name);
      return macro ? this.latex(macro, macro.body) : all;
    });
  }

  /** The plain text of a command's braced argument. */
  argument(command: Command): string | undefined {
    const span = after(command).argument();
    return span && this.written(command, span).text;
  }
}

/** A cursor on the command's arguments. */
export function after(command: Command): Cursor {
  return new Cursor(command.source, command.end);
}
