/** What lhs2TeX, Agda, knitr, Sweave and noweb do to a source before TeX reads it. */
import { hasExtension } from "../../../paper/uri.ts";
import { LITERATE_EXTENSIONS } from "../format.ts";
import { HIDDEN, scan, type Source } from "./scan.ts";

const CHUNK = { opens: /^\s*<<.*>>=/, closes: /^\s*@(?:\s|$)/ };
const CODE = { opens: /^\\begin\{(?:code|spec)\}/, closes: /^\\end\{(?:code|spec)\}/ };
const DIRECTIVE = /^%(let|if|elif|else|endif|include)\b\s*(.*)/;
const INLINE_R = /\\Sexpr\{[^{}]*\}/g;
/** How knitr includes a file: by a chunk's option, or by a call. */
const CHILD = /(?:\bchild ?= ?(?:c\()?|\bknit_child\()["']([^"'{}]{1,200})["']/;
const INLINE_CODE = /(?<![|\\])\|([^|]+)\|(?!\|)/g;

const hide = (text: string): string => HIDDEN.repeat(text.length);

/** R code prints nothing that we can know, unless it includes a file. */
function latexOfR(code: string): string {
  const [, child] = CHILD.exec(code) ?? [];
  return child ? `\\input{${child}}`.padEnd(code.length, HIDDEN) : hide(code);
}

/** Scans a source of any kind. In a literate one, code and inactive branches are hidden first. */
export function scanSource(uri: string, text: string): Source {
  if (!hasExtension(uri, LITERATE_EXTENSIONS)) return scan(uri, text);
  const lhs2tex = hasExtension(uri, ["lhs", "lagda"]) ? new Lhs2tex() : undefined;
  const { opens, closes } = lhs2tex ? CODE : CHUNK;
  let inCode = false;
  const latex = text.replace(/[^\r\n]+/g, (line) => {
    const isOpening = !inCode && opens.test(line);
    if (!inCode && !isOpening) return lhs2tex?.line(line) ?? line.replace(INLINE_R, latexOfR);
    inCode = !closes.test(line);
    return isOpening && !lhs2tex ? latexOfR(line) : hide(line);
  });
  return { ...scan(uri, latex), text };
}

/** One open `%if`. Where only the command line could decide it, it becomes a test of TeX's. */
interface Conditional {
  readonly isKnown: boolean;
  active: boolean;
  taken: boolean;
}

class Lhs2tex {
  readonly #values = new Map([
    ["style", "poly"],
    ...["True", "False", "poly", "newcode", "code", "math", "tt"].map((it) => [it, it] as const),
  ]);
  readonly #open: Conditional[] = [];
  /** How many of the open conditionals hide their text. */
  #hiding = 0;

  /** The LaTeX that a line stands for, at the same length. */
  line(line: string): string {
    const [, directive, rest = ""] = DIRECTIVE.exec(line) ?? [];
    const command = directive && this.#run(directive, rest);
    if (this.#hiding > 0 || /^[<>](?: |$)/.test(line)) return hide(line);
    if (command) return command.padEnd(line.length, HIDDEN);
    return line.replace(
      INLINE_CODE,
      (_all, code: string) => HIDDEN + code.replace(/[%{}\\]/g, " ") + HIDDEN,
    );
  }

  /** Gives the TeX command that takes a directive's place, if any. */
  #run(directive: string, rest: string): string | undefined {
    if (directive === "include")
      return /^\S+\.(?:lhs|lagda|tex)\s*$/.test(rest) ? `\\include ${rest}` : undefined;
    if (directive === "let") {
      const [name = "", value = ""] = rest.split("=").map((it) => it.trim());
      const isSure = this.#open.every(({ isKnown }) => isKnown);
      if (this.#hiding === 0) this.#values.set(name, (isSure && this.#values.get(value)) || "");
      return undefined;
    }
    const test = directive === "else" || this.#test(rest);
    if (directive === "if")
      this.#open.push({ isKnown: test !== undefined, active: true, taken: false });
    const open = directive === "endif" ? this.#open.pop() : this.#open.at(-1);
    if (!open) return undefined;
    if (!open.isKnown) return { if: "\\if", endif: "\\fi" }[directive] ?? "\\else";
    const active = directive === "endif" || (!open.taken && test !== false);
    this.#hiding += Number(open.active) - Number(active);
    Object.assign(open, { active, taken: open.taken || active });
    return undefined;
  }

  /** The value of a name, its negation or a comparison. Undefined for any other test. */
  #test(expression: string): boolean | undefined {
    const [, not, left = "", relation, right = "True"] =
      /^\(?(not\s+)?(\w+)\s*(?:(==|\/=)\s*(\w+))?\)?\s*$/.exec(expression) ?? [];
    const [a, b] = [this.#values.get(left), this.#values.get(right)];
    return a && b ? ((a === b) !== (relation === "/=")) !== !!not : undefined;
  }
}
