import { EntityDecoder } from "@nodable/entities";
import { XMLParser, type XMLMetaData } from "fast-xml-parser";
import { InputError } from "../../../input-error.ts";
import { memoizeWeakly } from "../../../memoize.ts";
import { enforce } from "../../../paper/limits.ts";

/** An XML element, with its place in the text, so that an edit can leave all else as it is. */
export interface Element {
  /** With the usual prefix of its namespace, such as `w:p`, whatever prefix the file uses. */
  readonly name: string;
  /** As the file writes it. */
  readonly tag: string;
  readonly namespace: string;
  /** By their names without a prefix. */
  readonly attributes: Readonly<Partial<Record<string, string>>>;
  readonly parent: Element | undefined;
  readonly children: readonly Element[];
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** An XML file in the package. */
export interface Part {
  readonly path: string;
  readonly xml: string;
  readonly root: Element;
}

/** Each namespace of Word has a transitional and a strict form. */
const PREFIXES: Readonly<Partial<Record<string, string>>> = {
  "http://schemas.openxmlformats.org/wordprocessingml/2006/main": "w:",
  "http://purl.oclc.org/ooxml/wordprocessingml/main": "w:",
  "http://schemas.openxmlformats.org/officeDocument/2006/math": "m:",
  "http://purl.oclc.org/ooxml/officeDocument/math": "m:",
  "http://schemas.openxmlformats.org/markup-compatibility/2006": "mc:",
  "http://purl.org/dc/elements/1.1/": "dc:",
};

const MOST_LEVELS = 200;

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  ignorePiTags: true,
  parseTagValue: false,
  trimValues: false,
  entityDecoder: new EntityDecoder(), // The default one leaves numeric references as they are.
  jPath: false,
  maxNestedTags: MOST_LEVELS,
});
const PLACE = XMLParser.getMetaDataSymbol() as symbol;

/** What the parser gives: text, or a list of children under the element's tag. */
type Node = Record<string, Node[]> & {
  "#text"?: string;
  ":@"?: Record<string, string>;
} & Record<symbol, XMLMetaData>;

/** The namespace of each prefix that an element declares. */
interface Scope {
  readonly own: ReadonlyMap<string, string>;
  readonly outer?: Scope;
}

export const damaged = (reason: string, cause?: unknown): InputError =>
  new InputError(`The Word file is damaged: ${reason}. Open it in Word, and save it again.`, {
    cause,
  });

export function parsePart(path: string, xml: string): Part {
  // The format forbids a DTD, and only a DTD can define entities.
  if (xml.includes("<!D")) throw damaged(`${path} has a DTD, which Word does not allow`);
  let marks = 0;
  // Counted before parsing, which takes memory for each of them.
  for (const markup = /[<&]|\s+(?:[\w:]+=)?|=/g; markup.test(xml);) enforce("wordMarkup", ++marks);
  const invalid = (cause?: unknown): InputError => damaged(`${path} is not valid XML`, cause);

  const namespaceOf = (prefix: string, scope?: Scope): string =>
    scope ? (scope.own.get(prefix) ?? namespaceOf(prefix, scope.outer)) : "";

  function elementsOf(nodes: Node[], parent?: Element, outer?: Scope): Element[] {
    return nodes.flatMap((node) => {
      const [tag = ""] = Object.keys(node);
      const content = node[tag];
      if (!Array.isArray(content)) return [];
      const { startIndex: start = 0, endIndex: end = 0 } = node[PLACE] ?? {};
      // The parser accepts any closing tag, or none.
      const closing = xml.slice(xml.lastIndexOf("<", end - 1), end);
      const isEmpty = closing.length === end - start && closing.endsWith("/>");
      if (!isEmpty && closing.replace(/\s/g, "") !== `</${tag}>`) throw invalid();

      const attributes: Record<string, string> = {};
      let own: Map<string, string> | undefined;
      for (const [key, value] of Object.entries(node[":@"] ?? {})) {
        if (key.startsWith("@_xmlns")) (own ??= new Map()).set(key.slice(8), value);
        else attributes[key.slice(Math.max(2, key.indexOf(":") + 1))] = value;
      }
      const scope = own ? { own, outer } : outer;
      const namespace = namespaceOf(prefixOf(tag).slice(0, -1), scope);
      const name = (PREFIXES[namespace] ?? "") + tag.slice(prefixOf(tag).length);
      const text = content.map((it) => it["#text"] ?? "").join("");
      const children: Element[] = [];
      const element = { name, tag, namespace, attributes, parent, children, text, start, end };
      element.children = elementsOf(content, element, scope);
      return element;
    });
  }

  let nodes: Node[];
  try {
    nodes = parser.parse(xml) as Node[];
  } catch (cause) {
    if (!String(cause).includes("nested")) throw invalid(cause);
    throw new InputError(`The paper has more than ${MOST_LEVELS} levels of nested XML, the limit.`);
  }
  const [root] = elementsOf(nodes);
  if (!root) throw invalid();
  return { path, xml, root };
}

/** With its colon. */
export const prefixOf = (tag: string): string => tag.slice(0, tag.indexOf(":") + 1);

/** A search of more children than this goes through an index, so that time stays linear. */
const FEW_CHILDREN = 32;
const byName = memoizeWeakly(
  ({ children }: Element) => new Map(children.toReversed().map((it) => [it.name, it])),
);

/** The first element at this path of names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce(
    (outer, name) =>
      outer && outer.children.length > FEW_CHILDREN
        ? byName(outer).get(name)
        : outer?.children.find((it) => it.name === name),
    parent,
  );
}

export const valueOf = (parent: Element | undefined, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

/** A property that is on unless its value turns it off; undefined if it is absent. */
export function flag(properties: Element | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && !/^(?:0|false|off)$/.test(element.attributes.val ?? "");
}

export const sourceOf = ({ xml }: Part, element: Element | undefined): string =>
  element ? xml.slice(element.start, element.end) : "";

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const quoted = (value: string): string => `"${escaped(value).replaceAll('"', "&quot;")}"`;
