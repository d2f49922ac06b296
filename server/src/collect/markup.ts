import { Parser } from "htmlparser2";
import { Failure } from "./exchange.ts";

/** The parser's work for each tag grows with the nesting, which real pages keep in the dozens. */
const DEEPEST_NESTING = 1000;

export interface Visitor {
  open(name: string, attributes: Readonly<Partial<Record<string, string>>>): void;
  text(text: string): void;
  /** `implied` is true where the document lacks the end tag. */
  close(name: string, implied: boolean): void;
}

/** Walks a stranger's HTML or XML once. Entities that a document defines are never expanded. */
export function walk(markup: string, syntax: "html" | "xml", visitor: Visitor): void {
  let depth = 0;
  new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST_NESTING) throw new Failure("nested too deeply");
        visitor.open(name, attributes);
      },
      ontext(text) {
        visitor.text(text);
      },
      onclosetag(name, implied) {
        depth--;
        visitor.close(name, implied);
      },
    },
    { xmlMode: syntax === "xml" },
  ).end(markup);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Named values, any of which may repeat: a page's meta tags, the elements of a metadata record. */
export class Fields {
  readonly #values = new Map<string, string[]>();

  add(name: string, text: string): void {
    const value = oneLine(text);
    const values = this.#values.get(name) ?? [];
    if (value) values.push(value);
    this.#values.set(name, values);
  }

  /** The values of these names, in the order of the names. */
  all(...names: string[]): string[] {
    return names.flatMap((name) => this.#values.get(name) ?? []);
  }

  first(...names: string[]): string | undefined {
    return this.all(...names)[0];
  }
}
