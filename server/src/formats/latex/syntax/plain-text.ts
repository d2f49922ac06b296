import { acronymText, USES_ACRONYM, type Acronym } from "./acronyms.ts";
import { Branches, type Definitions } from "./branches.ts";
import { latexIn } from "./cursor.ts";
import { Expansion } from "./expansion.ts";
import type { Budget } from "./macros.ts";
import { COMMENT, HIDDEN, LITERAL, scan, type Source } from "./scan.ts";
import {
  ACCENTS,
  BUILT_IN_MACROS,
  DOUBLE_STRUCK,
  FONT_SWITCH,
  SYMBOLS,
  UNPRINTED_ARGUMENTS,
  UNPRINTED_ENVIRONMENTS,
} from "./symbols.ts";

/** What a paper adds to LaTeX's own commands. */
export interface Context extends Definitions, Budget {
  /** The included files, by the name that `\input` was given. */
  readonly included: ReadonlyMap<string, Source>;
  readonly acronyms: ReadonlyMap<string, Acronym>;
}

/** What TeX prints for these characters and ligatures. Any other prints itself. */
const SPECIALS = new Map(
  Object.entries({
    ...{ "{": "", "}": "", $: "", "^": "", _: "", [COMMENT]: "", [HIDDEN]: "", "~": " ", "&": " " },
    ...{ "--": "–", "---": "—", "``": "“", "''": "”", "`": "‘" },
  }),
);
const DIMENSION = /\s*=?\s*-?[\d.]+\s*(?:pt|em|ex|mm|cm|in|mu)?\s*/y;
const OPERANDS = /\s*(?:\\[a-zA-Z@]+|\d+)\s*(?:[<=>]\s*(?:\\[a-zA-Z@]+|\d+))?/y;
const TAKES_DIMENSION = /^(?:[hv]skip|m?kern|looseness|penalty|baselineskip|parindent|parskip)$/;
const TAKES_OPTION = /^(?:\\|item|lipsum|footnotemark|linebreak|sqrt|smaller|larger)$/;
const INCLUDE = /^(?:input|include|subfile)$/;

/** The text that LaTeX prints, on one line, without notes and CCS markup. */
export function plainText(latex: string): string {
  const none = new Map<string, never>();
  const context = { macros: none, flags: none, included: none, acronyms: none, expanded: 0 };
  return typeset(latexIn(scan("", latex)), context);
}

/** Like `plainText`, with a paper's macros and files. `latex` must come from `latexIn`. */
export function typeset(latex: string, context: Context): string {
  const input = new Expansion(latex, context);
  const branches = new Branches(context, false);
  let text = "";
  let pending: ((letter: string) => string) | undefined;
  for (let lexeme = input.next(); lexeme !== undefined; lexeme = input.next()) {
    const name = lexeme.startsWith("\\") ? lexeme.slice(1) : undefined;
    const { text: around = "", at = 0 } = input.frame ?? {};
    if (name && branches.step(name, around, at)) {
      if (name === "ifnum" || name === "ifdefined") input.take(OPERANDS);
      continue;
    }
    if (!branches.active) continue;
    const modifier = name && !context.macros.has(name) && modifierOf(name);
    if (modifier) {
      pending = modifier;
      input.take(/\s*/y);
      continue;
    }
    const shown = name === undefined ? (SPECIALS.get(lexeme) ?? lexeme) : run(name, input, context);
    const [first = ""] = shown;
    text += pending && first ? pending(first) + shown.slice(first.length) : shown;
    if (first || lexeme === "}") pending = undefined;
  }
  return text
    .replace(/[\uE020-\uE07F]/g, (literal) => String.fromCharCode(literal.charCodeAt(0) - LITERAL))
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,;](?: |$))/g, "")
    .trim()
    .normalize();
}

/** What an accent or a blackboard font does to the next letter. */
function modifierOf(name: string): ((letter: string) => string) | undefined {
  if (name === "mathbb") return (letter) => DOUBLE_STRUCK.get(letter) ?? letter;
  const mark = ACCENTS.get(name);
  return mark ? (letter) => letter.replace("ı", "i") + mark : undefined;
}

/** Runs a command: returns the text that it prints, and pushes any LaTeX that it expands to. */
function run(name: string, input: Expansion, { macros, acronyms, included }: Context): string {
  const macro = macros.get(name);
  const unprinted = UNPRINTED_ARGUMENTS.get(name);
  const builtIn = BUILT_IN_MACROS.get(name);
  if (macro && !macro.opaque && (!unprinted || macro.parameters === 0)) {
    input.call(name, macro, latexIn(macro.source, macro.body));
  } else if (builtIn) input.call(name, builtIn, builtIn.body);
  else if (unprinted) skipArguments(name, unprinted, input);
  else if (USES_ACRONYM.test(name)) expandAcronym(name, input, acronyms);
  else if (INCLUDE.test(name)) includeFile(input, included);
  else if (name === "begin" || name === "end") return skipEnvironmentEdge(name, input);
  else return printSymbol(name, input);
  return "";
}

function skipArguments(name: string, count: number, input: Expansion): void {
  input.take(/\*/y);
  for (let left = count; left > 0; left--) {
    while (input.option() !== undefined);
    input.argument();
  }
  if (name === "category") input.option();
}

function expandAcronym(name: string, input: Expansion, acronyms: Context["acronyms"]): void {
  input.take(/\*/y);
  const key = input.argument();
  const acronym = acronyms.get(key);
  input.push(acronym ? acronymText(name, acronym, !input.usedAcronyms.has(key)) : key);
  input.usedAcronyms.add(key);
}

function includeFile(input: Expansion, included: Context["included"]): void {
  const file = included.get((input.take(/\s+[\w./-]+/y) ?? input.argument()).trim());
  if (file && !input.isInside(file.uri)) input.push(latexIn(file), file.uri);
}

/** `\begin` and `\end` print a space. Some environments have an argument or a body to skip too. */
function skipEnvironmentEdge(edge: "begin" | "end", input: Expansion): string {
  const environment = input.argument();
  if (edge === "end") return " ";
  if (UNPRINTED_ENVIRONMENTS.test(environment)) input.skipPast(`\\end{${environment}}`);
  input.option();
  if (/^(?:minipage|tabular|otherlanguage\*?|spacing)$/.test(environment)) input.argument();
  return " ";
}

function printSymbol(name: string, input: Expansion): string {
  if (TAKES_DIMENSION.test(name)) input.take(DIMENSION);
  if (TAKES_OPTION.test(name)) input.take(/\*?(?:\[[^[\]]*\])?/y);
  const symbol = SYMBOLS.get(name) ?? (FONT_SWITCH.test(name) ? "" : undefined);
  // TeX drops the space after a command's name. Authors expect it to stay after a word or a sign.
  if (/^[a-zA-Z]/.test(name) && /^\p{Script=Latin}?$/u.test(symbol ?? "-")) input.take(/[ \t]*/y);
  if (symbol !== undefined) return symbol;
  if (!/^[a-zA-Z@]/.test(name)) return name;
  if (name.includes("@") || TAKES_DIMENSION.test(name)) return "";
  // An unknown command with an argument is a style. One without is usually a name, so print it.
  return input.take(/\*?(?:\[[^[\]]*\])?(?=\{[^}])| (?=\{)/y) === undefined ? name : "";
}
