import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { DEFAULT_WEIGHT, type Dialect } from "../../../paper/paper.ts";
import type { Slot } from "../../../paper/slot.ts";
import { CATEGORY } from "../forms/category.ts";
import { CCSCAT } from "../forms/category-lists.ts";
import { CCSDESC } from "../forms/ccsdesc.ts";
import type { Form } from "../forms/form.ts";
import { ACMCCS, CRCLASS, SUBJCLASS } from "../forms/free-text.ts";
import { TERMS } from "../forms/terms.ts";

/** How far around the cursor a half-typed command is looked for. */
const REACH = 400;

/** An item of a list ends at the next separator. */
const ITEM = /^[^,;{}[\]\\%\r\n]*/;

/** An argument that is wrapped, or holds markup. A completion would leave a part of it behind. */
const CLOSED_LATER = /^(?:[^{}\r\n]|\{[^{}]*\})*(?:\r?\n[^{}\\\r\n]*[^\s{}])?\}/;

interface Opening {
  readonly form: Form;
  readonly scheme: AcmScheme;
  readonly kind: Slot["kind"];
  /** Matches up to the cursor, with what is typed as its last group. */
  readonly before: RegExp;
  /** Matches what a completion also replaces, after the cursor. */
  readonly after: RegExp;
}

const listItem = (form: Form, scheme: AcmScheme, before: RegExp): Opening => ({
  form,
  scheme,
  kind: "concept",
  before,
  after: ITEM,
});

const OPENINGS: readonly Opening[] = [
  {
    form: CCSDESC,
    scheme: "ccs2012",
    kind: "weight",
    before: /\\ccsdesc ?\[(\d*)$/,
    after: /^\d*/,
  },
  {
    form: CCSDESC,
    scheme: "ccs2012",
    kind: "concept",
    before: /\\ccsdesc ?(?:\[(?<weight>\d*)\] ?)?\{([^{}\r\n]*)$/,
    after: /^(?:[^{}%\\\r\n]*\})?/,
  },
  {
    form: CATEGORY,
    scheme: "ccs1998",
    kind: "concept",
    before: /\\category ?\{([^{}\r\n]*)$/,
    after: /^(?:[^{}%\\\r\n]*\}(?: ?\{[^{}\r\n]*\}){0,2}(?:\[[^[\]\r\n]*\])?)?/,
  },
  {
    form: CATEGORY,
    scheme: "ccs1998",
    kind: "descriptor",
    before:
      /\\category ?\{(?<code>[^{}]*)\}(?:\s*\{[^{}]*\}){2}\[(?:[^\]]*[,;])?\s*([^\],;\r\n]*)$/,
    after: ITEM,
  },
  {
    form: CCSCAT,
    scheme: "ccs1998",
    kind: "concept",
    before: /\\CCScat ?\{([^{}\r\n]*)$/,
    after: /^(?:[^{}%\\\r\n]*\}(?: ?\{[^{}\r\n]*\}){0,3})?/,
  },
  {
    form: CCSCAT,
    scheme: "ccs1998",
    kind: "descriptor",
    before:
      /\\CCScat ?\{[^{}]*\}\s*\{(?<code>[^{}]*)\}\s*\{[^{}]*\}\s*\{(?:[^{}]*[,;])?\s*([^{},;\r\n]*)$/,
    after: ITEM,
  },
  listItem(TERMS, "terms", /\\terms(?: ?\{| |\r?\n)(?:[^{}\\\r\n]*[,;]\s*)? *([^{}\\,;\r\n]*)$/),
  listItem(SUBJCLASS, "ccs1998", /\\subjclass ?\{(?:[^{}]*;)?\s*([^{};\r\n]*)$/),
  listItem(CRCLASS, "ccs1998", /\\CRclass ?\{(?:[^{}]*(?:\\and\b|[,;]))?\s*([^{}\\,;\r\n]*)$/),
  listItem(ACMCCS, "ccs2012", /\\ACMCCS ?\{(?:(?:[^{}]|\{[^{}]*\})*;)?\s*([^{};\r\n]*)$/),
];

/**
 * The slot at an offset, whether or not the command has been closed. Given the paper's dialect, only
 * its class's commands have slots: LIPIcs's `\category` and amsart's `\subjclass` mean other things.
 */
export function latexSlot(text: string, offset: number, dialect?: Dialect): Slot | undefined {
  const behind = text.slice(Math.max(0, offset - REACH), offset);
  if (/(?<!\\)%[^\r\n]*$/.test(behind)) return undefined;
  for (const { form, scheme, kind, before, after } of OPENINGS) {
    const match = before.exec(behind);
    const command = form.commands.at(-1) ?? "";
    const taken = dialect?.commands ? dialect.commands.get(command) : scheme;
    if (!match || !taken) continue;
    const typed = match.at(-1) ?? "";
    const ahead = text.slice(offset, offset + REACH);
    const rest = after.exec(ahead)?.[0].trimEnd() ?? "";
    const isCommand = form.separator === "\n";
    if (kind === "concept" && isCommand && !rest && CLOSED_LATER.test(ahead)) return undefined;
    const { code, weight } = match.groups ?? {};
    return {
      kind,
      scheme: taken,
      start: offset - typed.length,
      end: offset + rest.length,
      typed,
      ...(code !== undefined && { code: code.trim() }),
      ...(form === CCSDESC && { weight: weight ? Number(weight) : DEFAULT_WEIGHT }),
      write(choice) {
        const entry = form.entry(choice);
        // Where an entry is a command, what leads up to its first argument is there already.
        return isCommand ? entry.slice(entry.indexOf("{") + 1) : entry;
      },
    };
  }
  return undefined;
}
