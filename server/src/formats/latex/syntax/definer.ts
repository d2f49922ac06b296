import { enforce } from "../../../paper/limits.ts";
import { acronymAt, DEFINES_ACRONYM } from "./acronyms.ts";
import { Cursor, latexIn, trimmed } from "./cursor.ts";
import { BOLD, TRACKED, type Document } from "./document.ts";
import { INCLUDES } from "./includes.ts";
import { definitionAt, type Definition, type Macro } from "./macros.ts";
import type { Source } from "./scan.ts";
import type { Token } from "./tokens.ts";

const HIDES_ENVIRONMENT =
  /^(?:excludecomment|excludeversion|lstnewenvironment|DefineVerbatimEnvironment)$/;

/**
 * Why a macro's calls matter. It `runs` tracked commands, includes or flags, or it `discards` its
 * arguments, as `\newcommand{\ignore}[1]{}` does to comment text out.
 */
type Effect = "runs" | "discards";

/** Records what a paper defines: macros, flags, acronyms, and environments that hide their text. */
export class Definer {
  readonly effects = new Map<Macro, Effect>();
  /** As `begin{name}`. */
  readonly hiddenEnvironments = new Set<string>();
  #inspected = 0;

  constructor(private readonly document: Document) {}

  /** The offset after the definition that a token starts, or undefined if it starts none. */
  define(source: Source, token: Token, doubtful: boolean): number | undefined {
    const { flags, acronyms } = this.document;
    const { name } = token;
    const definition = definitionAt(source, token);
    if (definition) {
      this.#defineMacro(name, definition, doubtful);
      return definition.end;
    }
    const cursor = new Cursor(source, token.end);
    const flag = this.#flagSetBy(name);
    if (flag) {
      flags.set(flag, doubtful ? undefined : name.endsWith("true"));
    } else if (name === "newif") {
      flags.set(cursor.take(/\\if[a-zA-Z@]+/y)?.slice(1) ?? "", false);
    } else if (DEFINES_ACRONYM.test(name)) {
      acronyms.set(...acronymAt(name, cursor));
    } else if (HIDES_ENVIRONMENT.test(name)) {
      const environment = cursor.take(/\{[\w*]{1,60}\}/y);
      if (environment && environment !== "{CCSXML}")
        this.hiddenEnvironments.add(`begin${environment}`);
    } else {
      return undefined;
    }
    return cursor.at;
  }

  #defineMacro(command: string, { name, macro }: Definition, doubtful: boolean): void {
    const { macros, flags } = this.document;
    const alias = command === "let" ? latexIn(macro.source, macro.body).slice(1) : "";
    if (alias === "iftrue" || alias === "iffalse") {
      flags.set(name, doubtful ? undefined : alias === "iftrue");
    } else if (command !== "providecommand" || !macros.has(name)) {
      macros.set(name, macros.get(alias) ?? macro);
      const effect = this.#effectOf(macro);
      // After `\ifx...\def\acm#1{#1}\else\def\acm#1{}\fi`, the argument may still be printed.
      if (effect && !(doubtful && effect === "discards")) this.effects.set(macro, effect);
    }
  }

  #effectOf({ source, body, parameters, opaque }: Macro): Effect | undefined {
    if (opaque) return undefined;
    const { start, end } = trimmed(source, body);
    if (start === end) return parameters > 0 ? "discards" : undefined;
    const tokens = source.tokens.between(start, end);
    enforce("commands", (this.#inspected += tokens.length));
    return tokens.some(({ name }) => this.#isTracked(name)) ? "runs" : undefined;
  }

  #isTracked(name: string): boolean {
    const macro = this.document.macros.get(name);
    if (macro && this.effects.get(macro) === "runs") return true;
    return (TRACKED.has(name) && !BOLD.test(name)) || INCLUDES.has(name) || !!this.#flagSetBy(name);
  }

  /** The flag that a command such as `\anonymoustrue` sets. */
  #flagSetBy(name: string): string | undefined {
    if (!name.endsWith("true") && !name.endsWith("false")) return undefined;
    const flag = `if${name.replace(/(?:true|false)$/, "")}`;
    return this.document.flags.has(flag) ? flag : undefined;
  }
}
