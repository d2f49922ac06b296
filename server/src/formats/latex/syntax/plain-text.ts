import { enforce } from "../../../paper/limits.ts";
import { spelt, USES_ACRONYM, type Acronym } from "./acronyms.ts";
import { Branches, type Definitions } from "./branches.ts";
import { latexIn } from "./cursor.ts";
import { Expansion } from "./expansion.ts";
import { substitute, substitutedLength, type Macro } from "./macros.ts";
import { COMMENT, HIDDEN, LITERAL, scan, type Source } from "./scan.ts";
import {
  ACCENTS,
  DOUBLE_STRUCK,
  SYMBOLS,
  UNPRINTED_ARGUMENTS,
  UNPRINTED_ENVIRONMENTS,
} from "./symbols.ts";

/** What a paper adds to LaTeX's own commands. */
export interface Context extends Definitions {
  /** The included files, by the name that `\input` was given. */
  readonly included: ReadonlyMap<string, Source>;
  readonly acronyms: ReadonlyMap<string, Acronym>;
  /** The characters converted so far, which all of a paper's texts count against one limit. */
  expanded: number;
}

/** Real macros nest a few deep. Past this one is calling itself, and is dropped. */
const DEEPEST = 24;
/** What TeX makes of these characters. Any other stands for itself. */
const SPECIALS = new Map(
  Object.entries({
    ...{ "{": "", "}": "", $: "", "^": "", _: "", [COMMENT]: "", [HIDDEN]: "", "~": " ", "&": " " },
    ...{ "--": "–", "---": "—", "``": "“", "''": "”", "`": "‘" },
  }),
);
const DIMENSION = /\s*=?\s*-?[\d.]+\s*(?:pt|em|ex|mm|cm|in|mu)?\s*/y;
const OPERANDS = /\s*(?:\\[a-zA-Z@]+|\d+)\s*(?:[<=>]\s*(?:\\[a-zA-Z@]+|\d+))?/y;
const TAKES_DIMENSION = /^(?:[hv]skip|m?kern|looseness|penalty|baselineskip|parindent|parskip)$/;

/** The text that a stretch of LaTeX puts on the page, on one line, without notes and CCS markup. */
export function plainText(latex: string): string {
  const context = {
    macros: new Map(),
    flags: new Map(),
    included: new Map(),
    acronyms: new Map(),
    expanded: 0,
  };
  return typeset(latexIn(scan("", latex), { start: 0, end: latex.length }), context);
}

/** As `plainText`, for what `latexIn` gave of a paper with macros and files of its own. */
export function typeset(latex: string, context: Context): string {
  enforce("expansion", (context.expanded += latex.length));
  const input = new Expansion(latex);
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
    if (!branches.live) continue;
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

/** Carries out a command: gives the text that it prints, and pushes any LaTeX that it stands for. */
function run(name: string, input: Expansion, context: Context): string {
  const push = (latex: string, origin?: string, args: readonly string[] = []): string => {
    enforce("expansion", (context.expanded += 1 + substitutedLength(latex, args)));
    if (input.depth < DEEPEST)
      input.push(args.length > 0 ? substitute(latex, args) : latex, origin);
    return "";
  };
  const unprinted = UNPRINTED_ARGUMENTS.get(name);
  const macro = context.macros.get(name);
  if (macro && !macro.opaque && (!unprinted || macro.parameters === 0)) {
    const body = latexIn(macro.source, macro.body);
    const args = argumentsOf(macro, input);
    const loops = input.isInside(name) && (args.length === 0 || body.includes(`\\${name}`));
    return loops ? "" : push(body, name, args);
  }
  if (unprinted) {
    input.take(/\*/y);
    for (let left = unprinted; left > 0; left--) {
      while (input.option() !== undefined);
      input.argument();
    }
    if (name === "category") input.option();
    return "";
  }
  if (USES_ACRONYM.test(name)) {
    input.take(/\*/y);
    const key = input.argument();
    const acronym = context.acronyms.get(key);
    const isFirst = !input.acronyms.has(key);
    input.acronyms.add(key);
    return push(acronym ? spelt(name, acronym, isFirst) : key);
  }
  switch (name) {
    case "include":
    case "subfile":
    case "input": {
      const path = input.take(/\s+[\w./-]+/y) ?? input.argument();
      const file = context.included.get(path.trim());
      if (!file || input.isInside(file.uri)) return "";
      return push(latexIn(file, { start: 0, end: file.text.length }), file.uri);
    }
    case "begin":
    case "end": {
      const environment = input.argument();
      if (name === "end") return " ";
      if (UNPRINTED_ENVIRONMENTS.test(environment)) input.skipPast(`\\end{${environment}}`);
      input.option();
      if (/^(?:minipage|tabular|otherlanguage\*?|spacing)$/.test(environment)) input.argument();
      return " ";
    }
    case "texorpdfstring":
      return push([input.argument(), input.argument()][0] ?? "");
    case "ifthenelse":
    case "iftoggle":
    case "ifbool":
      return push([input.argument(), input.argument(), input.argument()][2] ?? "");
    case "frac":
    case "nicefrac":
      return push(`${input.argument()}/${input.argument()}`);
    case "enquote":
      return push(`“${input.argument()}”`);
    case "xspace":
      return "";
  }
  if (TAKES_DIMENSION.test(name)) input.take(DIMENSION);
  if (/^(?:\\|item|lipsum|footnotemark|linebreak|sqrt)$/.test(name))
    input.take(/\*?(?:\[[^[\]]*\])?/y);
  const symbol = SYMBOLS.get(name);
  // TeX drops the space that ends a name. After a word or a sign, authors mean it to stay.
  if (/^[a-zA-Z]/.test(name) && /^\p{Script=Latin}?$/u.test(symbol ?? "-")) input.take(/[ \t]*/y);
  if (symbol !== undefined) return symbol;
  if (!/^[a-zA-Z@]/.test(name)) return name;
  if (name.includes("@") || TAKES_DIMENSION.test(name)) return "";
  // An unknown command with an argument is a style. One without is most often a name.
  return input.take(/\*?(?:\[[^[\]]*\])?(?=\{[^}])| (?=\{)/y) === undefined ? name : "";
}

function argumentsOf({ parameters, fallback }: Macro, input: Expansion): string[] {
  return Array.from({ length: parameters }, (_, place) =>
    place === 0 && fallback !== undefined ? (input.option() ?? fallback) : input.argument(),
  );
}
