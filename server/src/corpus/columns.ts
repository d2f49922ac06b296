import { labelKey } from "../taxonomy/lookup.ts";
import { fieldNamed, LABEL_FIELDS, type Field, type Fields } from "./fields.ts";
import type { Cell, Place, Row } from "./syntax.ts";

export interface Column {
  readonly name: string;
  readonly field: Field | undefined;
  /** The first values of a column of labels, which show how the file writes them. */
  readonly samples: unknown[];
  /** Where each row starts that has a value in this column of labels. */
  readonly filled: Set<number>;
}

const MAX_SAMPLES = 20;
const MAX_NAMES_SHOWN = 100;
const CCS_MARKUP = /^\s*(?:(?:<\?xml[^<>]*>\s*)?<ccs2012|\\begin\{CCSXML|\\ccsdesc)/;
/** In EasyChair's `form fields`, each value follows `(Its name)` at the start of a line. */
const FORM_FIELD = /^\(((?:[^()\r\n]|\([^()\r\n]*\)){1,200})\) /m;
/** DSpace joins values with two bars, and may add `::authority::confidence` to each. */
const DSPACE_SEPARATOR = /(?:::[^:|]{1,200}::-?\d+)?(?:\|\||$)/;

export const isFilled = (value: unknown): boolean =>
  [value].flat().some((part) => (typeof part === "string" ? part.trim() : part));

/** Its name, or the markup in it, says that it holds ACM's concepts. */
export const isCcsColumn = ({ field, filled }: Column): boolean =>
  field ? field.startsWith("ccs") : filled.size > 0;

/** Whether a record has a value in any of these that is a column of labels. */
export const fills = ({ start }: Place, columns: readonly Column[]): boolean =>
  columns.some(({ filled }) => filled.has(start));

/** The names to show to the user. */
export const columnNames = (columns: readonly Column[]): string[] =>
  columns.flatMap(({ name }) => name || []).slice(0, MAX_NAMES_SHOWN);

/** The columns, keys or tags of one file, and the field that each holds. */
export class Columns {
  readonly #byName = new Map<string, Column>();
  /** Only the chosen column holds concepts. */
  readonly #isExclusive: boolean;

  /** `chosen` names the column of concepts. If it is one of keywords, they stand among those. */
  constructor(private readonly chosen?: string) {
    this.#isExclusive = !!chosen && !["keywords", "tags"].includes(fieldNamed(chosen) ?? "");
  }

  /** Those that were met so far. */
  get all(): Column[] {
    return [...this.#byName.values()];
  }

  isChosen(name: string): boolean {
    return this.chosen !== undefined && labelKey(name) === labelKey(this.chosen);
  }

  get(name: string): Column {
    let column = this.#byName.get(name);
    if (!column)
      this.#byName.set(
        name,
        (column = { name, field: this.#field(name), samples: [], filled: new Set() }),
      );
    return column;
  }

  fieldsOf({ cells, start }: Row): Fields {
    const fields: Fields = {};
    const add = ([name, value]: Cell): void => {
      const { field = this.#fieldByValue(value), samples, filled } = this.get(name);
      if (!field) return;
      if (field === "formFields") formFields(String(value)).forEach(add);
      const isList = typeof value === "string" && name.startsWith("dc.");
      (fields[field] ??= []).push(isList ? value.split(DSPACE_SEPARATOR) : value);
      if (!LABEL_FIELDS.includes(field) || !isFilled(value)) return;
      filled.add(start);
      if (samples.length < MAX_SAMPLES) samples.push(value);
    };
    cells.forEach(add);
    return fields;
  }

  #field(name: string): Field | undefined {
    const field = fieldNamed(name);
    const holdsLabels = !!field && LABEL_FIELDS.includes(field);
    if (!this.isChosen(name)) return holdsLabels && this.#isExclusive ? undefined : field;
    if (!this.#isExclusive) return "tags";
    return holdsLabels && field !== "labels" ? field : "ccs";
  }

  /** ACM's markup is a list of concepts under any name. */
  #fieldByValue(value: unknown): Field | undefined {
    const isMarkup = typeof value === "string" && CCS_MARKUP.test(value);
    return isMarkup && !this.#isExclusive ? "ccs" : undefined;
  }
}

/** Their names keep the brackets, which tell them from columns. */
function formFields(text: string): Cell[] {
  const parts = text.split(FORM_FIELD);
  return parts.flatMap((name, at) => (at % 2 ? [[`(${name})`, parts[at + 1]] as const] : []));
}
