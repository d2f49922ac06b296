import { latexIn } from "./cursor.ts";
import type { Macro } from "./macros.ts";

/** What the paper has defined so far. */
export interface Definitions {
  readonly macros: ReadonlyMap<string, Macro>;
  /** By the test's name: `ifanonymous` after `\newif\ifanonymous`. Undefined if it is in doubt. */
  readonly flags: ReadonlyMap<string, boolean | undefined>;
}

const PRIMITIVE = /^if(?:true|false|x|num|dim|odd|case|cat|defined|csname|[mhv]mode|void|eof)?$/;
const OPERAND = String.raw`\s*(\d+|\\[a-zA-Z@]+)\s*`;
const COMPARISON = new RegExp(`^${OPERAND}([<=>])${OPERAND}`);

/**
 * Follows `\if...\else...\fi` through a text. A test that only TeX could decide leaves both of its
 * branches live, and doubtful.
 */
export class Branches {
  readonly #open: (boolean | undefined)[] = [];
  #dead = 0;
  #doubts = 0;

  /** `assumed` settles such tests, for text in which both branches would read as nonsense. */
  constructor(
    private readonly definitions: Definitions,
    private readonly assumed?: boolean,
  ) {}

  get live(): boolean {
    return this.#dead === 0;
  }

  get doubtful(): boolean {
    return this.#doubts > 0;
  }

  /** Takes the command that ends at `at`, and says whether it was part of a conditional. */
  step(name: string, text: string, at: number): boolean {
    if (name === "fi") {
      if (this.#open.length > 0) this.#pop();
    } else if (name === "else") {
      if (this.#open.length > 0) this.#push(negated(this.#pop()));
    } else if (name.startsWith("if")) {
      const after = text.slice(at, at + 80);
      // `\iff` is an arrow, and `\ifthenelse{...}` and its kin take arguments and no `\fi`.
      const known = PRIMITIVE.test(name) || this.definitions.flags.has(name);
      const isMacro = name === "iff" || this.definitions.macros.has(name) || /^\s*\{/.test(after);
      if (!known && isMacro) return false;
      const verdict = this.#decide(name, after) ?? this.assumed;
      this.#push(
        /\\unless\s*\\\w+$/.test(text.slice(Math.max(0, at - 40), at)) ? negated(verdict) : verdict,
      );
    } else {
      return false;
    }
    return true;
  }

  #decide(name: string, after: string): boolean | undefined {
    if (name === "iftrue" || name === "iffalse") return name === "iftrue";
    if (name === "if") return /^\s*0(?!0)/.test(after) ? false : undefined;
    if (name === "ifdefined") {
      return this.definitions.macros.has(/^\s*\\([a-zA-Z@]+)/.exec(after)?.[1] ?? "") || undefined;
    }
    if (name !== "ifnum") return this.definitions.flags.get(name);
    const [, left = "", relation, right = ""] = COMPARISON.exec(after) ?? [];
    const difference = this.#number(left) - this.#number(right);
    return Number.isNaN(difference) ? undefined : relation === "<=>"[Math.sign(difference) + 1];
  }

  #number(operand: string): number {
    const macro = operand.startsWith("\\") && this.definitions.macros.get(operand.slice(1));
    const short = macro && macro.body.end - macro.body.start < 20;
    return parseInt(short ? latexIn(macro.source, macro.body) : operand, 10);
  }

  #push(verdict: boolean | undefined): void {
    this.#open.push(verdict);
    if (verdict === false) this.#dead++;
    if (verdict === undefined) this.#doubts++;
  }

  #pop(): boolean | undefined {
    const verdict = this.#open.pop();
    if (verdict === false) this.#dead--;
    if (verdict === undefined) this.#doubts--;
    return verdict;
  }
}

function negated(verdict: boolean | undefined): boolean | undefined {
  return verdict === undefined ? undefined : !verdict;
}
