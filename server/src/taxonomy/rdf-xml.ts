import { RdfXmlParser } from "rdfxml-streaming-parser";
import { InputError } from "../input-error.ts";

export interface Value {
  /** A literal's text, or a resource's URI. */
  readonly text: string;
  readonly language: string;
}

/** The values of each resource's properties, by URI, in the order of the file. */
export type Graph = ReadonlyMap<string, ReadonlyMap<string, readonly Value[]>>;

type Term = { value: string; language?: string };

const DEEPEST_ELEMENT = 100;
const LONGEST_ENTITY = 1000;
/** In characters, for all uses of entities together. */
const MOST_EXPANDED = 100_000_000;
const ENTITY = /<!ENTITY\s+([^\s%<]+)\s+(?:"([^"<]*)"|'([^'<]*)'|(?:SYSTEM|PUBLIC)\b)/g;
const REFERENCE = /&([^\s&;]+);/g;

/** The library sets no limits, expands no entity inside another, and misses an early end. */
class BoundedParser extends RdfXmlParser {
  depth = 0;

  constructor(readonly xml: string) {
    super({
      baseIRI: "file:///",
      validateUri: false,
      trackPosition: true,
      allowDuplicateRdfIds: true,
    });
  }

  protected override onTag(...tag: Parameters<RdfXmlParser["onTag"]>): void {
    if (++this.depth > DEEPEST_ELEMENT) {
      throw this.newParseError(`elements nest deeper than the limit of ${DEEPEST_ELEMENT}`);
    }
    super.onTag(...tag);
  }

  protected override onCloseTag(): void {
    this.depth--;
    super.onCloseTag();
  }

  protected override onDoctype(doctype: string): void {
    const entities = new Map<string, string>();
    for (const [, name = "", double, single] of doctype.matchAll(ENTITY)) {
      const written = double ?? single;
      if (written === undefined)
        throw new Error(`the entity ${name} is in another file, which is not read`);
      const value = written
        .slice(0, LONGEST_ENTITY + 1)
        .replace(REFERENCE, (reference, inner: string) => entities.get(inner) ?? reference);
      if (Math.max(written.length, value.length) > LONGEST_ENTITY) {
        throw new Error(
          `the entity ${name} is longer than the limit of ${LONGEST_ENTITY} characters`,
        );
      }
      entities.set(name, value);
      super.onDoctype(`<!ENTITY ${name} "${value}">`);
    }
    let expanded = 0;
    for (const [, name = ""] of this.xml.matchAll(REFERENCE))
      expanded += entities.get(name)?.length ?? 0;
    if (expanded > MOST_EXPANDED) {
      throw new Error(`its entities expand past the limit of ${MOST_EXPANDED} characters`);
    }
  }
}

/** `name` is what a message calls the file. */
export async function readRdfXml(xml: string, name: string): Promise<Graph> {
  const graph = new Map<string, Map<string, Value[]>>();
  const parser = new BoundedParser(xml);
  try {
    const statements = parser.end(xml.trimStart()) as AsyncIterable<
      Record<"subject" | "predicate" | "object", Term>
    >;
    for await (const { subject, predicate, object } of statements) {
      const properties = graph.get(subject.value) ?? new Map<string, Value[]>();
      const values = properties.get(predicate.value) ?? [];
      values.push({ text: object.value, language: object.language ?? "" });
      graph.set(subject.value, properties.set(predicate.value, values));
    }
    if (parser.depth > 0) throw new Error("it ends before its last element is closed");
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, "");
    throw new InputError(`${name} cannot be read as RDF/XML: ${reason}.`, { cause });
  }
  return graph;
}
