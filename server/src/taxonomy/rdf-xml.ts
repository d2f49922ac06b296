import { RdfXmlParser } from "rdfxml-streaming-parser";
import { InputError } from "../input-error.ts";
import { graphOf, type Graph, type Statement } from "./rdf-graph.ts";

const MAX_DEPTH = 100;
const MAX_ENTITY_LENGTH = 1000;
/** In characters, for all uses of entities together. */
const MAX_EXPANSION = 100_000_000;
const ENTITY = /<!ENTITY\s+([^\s%<]+)\s+(?:"([^"<]*)"|'([^'<]*)'|(?:SYSTEM|PUBLIC)\b)/g;
const REFERENCE = /&([^\s&;]+);/g;

/** The library sets no limits, expands no entity inside another, and accepts a truncated file. */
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
    if (++this.depth > MAX_DEPTH) {
      throw this.newParseError(`elements nest deeper than the limit of ${MAX_DEPTH}`);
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
        .slice(0, MAX_ENTITY_LENGTH + 1)
        .replace(REFERENCE, (reference, inner: string) => entities.get(inner) ?? reference);
      if (Math.max(written.length, value.length) > MAX_ENTITY_LENGTH) {
        throw new Error(
          `the entity ${name} is longer than the limit of ${MAX_ENTITY_LENGTH} characters`,
        );
      }
      entities.set(name, value);
      super.onDoctype(`<!ENTITY ${name} "${value}">`);
    }
    let expanded = 0;
    for (const [, name = ""] of this.xml.matchAll(REFERENCE))
      expanded += entities.get(name)?.length ?? 0;
    if (expanded > MAX_EXPANSION) {
      throw new Error(`its entities expand past the limit of ${MAX_EXPANSION} characters`);
    }
  }
}

/** `name` is what a message calls the file. */
export async function readRdfXml(xml: string, name: string): Promise<Graph> {
  const parser = new BoundedParser(xml);
  try {
    const graph = await graphOf(parser.end(xml.trimStart()) as AsyncIterable<Statement>);
    if (parser.depth > 0) throw new Error("it ends before its last element is closed");
    return graph;
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, "");
    throw new InputError(`${name} cannot be read as RDF/XML: ${reason}.`, { cause });
  }
}
