import { latexIn } from "./cursor.ts";
import type { Macro } from "./macros.ts";

/** What the paper has defined so far. */
export interface Definitions {
  readonly macros: ReadonlyMap<string, Macro>;
  /** By the test's name: `ifanonymous` after `\newif\ifanonymous`. Undefined if the value is unknown. */
  readonly flags: ReadonlyMap<string, boolean | undefined>;
}

const PRIMITIVE = /^if(?:true|false|x|num|dim|odd|case|cat|defined|csname|[mhv]mode|void|eof)?$/;
const OPERAND = String.raw`\s*(\d+|\\[a-zA-Z@]+)\s*`;
const COMPARISON = new RegExp(`^${OPERAND}([<=>])${OPERAND}`);

/** One open `\if`. The last two fields take the conditionals around it into account. */
interface Branch {
  readonly condition: boolean | undefined;
  readonly active: boolean;
  readonly doubtful: boolean;
}

/** Follows `\if...\else...\fi`. If only TeX can decide a test, both branches are active and doubtful. */
export class Branches {
  readonly #open: Branch[] = [];

  /** `assumed` is the result of such tests, for text in which both branches would read as nonsense. */
  constructor(
    private readonly definitions: Definitions,
    private readonly assumed?: boolean,
  ) {}

  get active(): boolean {
    return this.#open.at(-1)?.active ?? true;
  }

  get doubtful(): boolean {
    return this.#open.at(-1)?.doubtful ?? false;
  }

  /** Handles the command that ends at `at`. Returns whether it is part of a conditional. */
  step(name: string, text: string, at: number): boolean {
    if (name === "fi" || name === "else") {
      const closed = this.#open.pop();
      if (closed && name === "else") this.#push(closed.condition, true);
      return true;
    }
    if (!name.startsWith("if")) return false;
    const after = text.slice(at, at + 80);
    // `\iff` is an arrow, and macros such as `\ifthenelse{...}` take arguments and have no `\fi`.
    const known = PRIMITIVE.test(name) || this.definitions.flags.has(name);
    const isMacro = name === "iff" || this.definitions.macros.has(name) || /^\s*\{/.test(after);
    if (!known && isMacro) return false;
    const negated = /\\unless\s*\\\w+$/.test(text.slice(Math.max(0, at - 40), at));
    this.#push(this.#decide(name, after) ?? this.assumed, negated);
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

  #push(test: boolean | undefined, negated: boolean): void {
    const condition = test === undefined ? undefined : test !== negated;
    const active = this.active && condition !== false;
    this.#open.push({ condition, active, doubtful: this.doubtful || condition === undefined });
  }
}
