import { XMLParser } from "fast-xml-parser";
import type { Outline, TaxonomyOutline } from "../server/src/taxonomy/taxonomy.ts";

interface XmlNode {
  /** Absent from a subject descriptor. */
  id?: string;
  label: string;
  /** The file's only notes say that a node is retired. */
  hasNote?: unknown;
  isComposedBy?: { node: XmlNode[] };
  isRelatedTo?: { node: XmlNode[] };
}

const codesOf = (nodes: readonly XmlNode[] = []): string[] =>
  nodes.flatMap(({ id }) => (id ? [id.replace(/\.$/, "")] : []));

/** ACM's file has TeX's quotation marks. */
export const withQuotes = (label: string): string =>
  label.replaceAll("``", "“").replaceAll("''", "”");

/** The file has the second level in capitals; papers print it in title case. */
const titleCase = (label: string): string =>
  label.replace(/^[^a-z(]+(?=\(|$)/, (capitals) =>
    capitals.replace(/[A-Z]+/g, (word, at: number) =>
      at > 0 && /^(AND|BY|IN|OF)$/.test(word)
        ? word.toLowerCase()
        : word.charAt(0) + word.slice(1).toLowerCase(),
    ),
  );

function outlinesOf(node: XmlNode): Outline[] {
  const [key] = codesOf([node]);
  if (!key) return [];
  const parts = node.isComposedBy?.node ?? [];
  const outline: Outline = {
    key,
    label: withQuotes(titleCase(node.label)),
    narrower: codesOf(parts),
    descriptors: parts
      .filter((part) => !part.id)
      .map(({ label, hasNote }) => ({
        label: withQuotes(label),
        ...(hasNote ? { retired: true } : {}),
      })),
    ...(node.hasNote ? { retired: true, successors: codesOf(node.isRelatedTo?.node) } : {}),
  };
  return [outline, ...parts.flatMap(outlinesOf)];
}

/** Reads the 1998 scheme from the University of Minho's XML. */
export function readCcs1998(xml: string): TaxonomyOutline {
  const document = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    isArray: (name) => name === "node",
  }).parse(xml) as { node: [XmlNode] };
  const areas = document.node[0].isComposedBy?.node ?? [];
  return { scheme: "ccs1998", areas: codesOf(areas), concepts: areas.flatMap(outlinesOf) };
}
