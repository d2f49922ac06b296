import { XMLParser } from "fast-xml-parser";
import type { Outline, Scheme, TaxonomyOutline } from "./taxonomy.ts";

interface SkosConcept {
  about: string;
  prefLabel?: { "#text": string }[];
  altLabel?: { "#text": string }[];
  narrower?: { resource: string }[];
}

const keyOf = (uri: string): string => uri.split(/[#./]/).at(-1) ?? uri;

/** Reads a SKOS concept scheme in RDF/XML. */
export function readSkos(xml: string, scheme: Scheme): TaxonomyOutline {
  const document = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    alwaysCreateTextNode: true,
    parseTagValue: false,
    htmlEntities: true,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(xml) as { RDF: [{ Concept: SkosConcept[] }] };

  const concepts = new Map<string, Outline>();
  for (const concept of document.RDF[0].Concept) {
    const key = keyOf(concept.about);
    concepts.set(key, {
      key,
      label: concept.prefLabel?.[0]?.["#text"] ?? key,
      narrower: concept.narrower?.map(({ resource }) => keyOf(resource)),
      synonyms: concept.altLabel?.map((label) => label["#text"]),
    });
  }
  const below = new Set([...concepts.values()].flatMap((concept) => concept.narrower ?? []));
  const areas = [...concepts.keys()].filter((key) => !below.has(key));
  return { scheme, areas, concepts: [...concepts.values()] };
}
