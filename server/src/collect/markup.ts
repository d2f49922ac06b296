import { Parser } from "htmlparser2";
import { addToGroup } from "../groups.ts";
import { FetchError } from "./exchange.ts";

/** The parser's work for each tag grows with the nesting, which is a few dozen levels in real pages. */
const MAX_DEPTH = 1000;

interface Visitor {
  readonly open: (name: string, attributes: Readonly<Partial<Record<string, string>>>) => void;
  readonly text: (text: string) => void;
  /** `implied` is true where the document lacks the end tag. */
  readonly close: (name: string, implied: boolean) => void;
}

/** Walks untrusted HTML or XML once. Entities that a document defines are never expanded. */
export function walk(markup: string, syntax: "html" | "xml", visitor: Visitor): void {
  let depth = 0;
  new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new FetchError("nested too deeply");
        visitor.open(name, attributes);
      },
      ontext: visitor.text,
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
    if (value) addToGroup(this.#values, name, value);
  }

  /** The values of these names, in the order of the names. */
  all(...names: string[]): string[] {
    return names.flatMap((name) => this.#values.get(name) ?? []);
  }

  first(...names: string[]): string | undefined {
    return this.all(...names)[0];
  }
}
