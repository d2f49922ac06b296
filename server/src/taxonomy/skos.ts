import { keysOfUri, treeOf } from "./own-tree.ts";
import type { Graph, Value } from "./rdf-graph.ts";
import type { Outline, Scheme, TaxonomyOutline } from "./taxonomy.ts";

export const SKOS = "http://www.w3.org/2004/02/skos/core#";
const SKOS_XL = "http://www.w3.org/2008/05/skos-xl#";
export const TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
const LABEL = "http://www.w3.org/2000/01/rdf-schema#label";
const DEPRECATED = "http://www.w3.org/2002/07/owl#deprecated";

interface SkosOptions {
  /** What a message calls the file. */
  readonly name: string;
  readonly scheme: Scheme;
  /** The preferred language of labels. `pt` also matches `pt-BR`. */
  readonly language: string;
}

const valuesOf = (graph: Graph, uri: string, property: string): readonly Value[] =>
  graph.get(uri)?.get(property) ?? [];

/** Reads a SKOS concept scheme. */
export function readSkos(graph: Graph, { name, scheme, language }: SkosOptions): TaxonomyOutline {
  const keys = keysOf(conceptsIn(graph));
  const linked = (uri: string, link: string): string[] =>
    valuesOf(graph, uri, SKOS + link).flatMap(({ value }) => keys.get(value) ?? []);

  // A file may state a link from either end, or from both.
  const narrower = new Map([...keys.values()].map((key) => [key, new Set<string>()]));
  for (const [uri, key] of keys) {
    for (const child of linked(uri, "narrower")) narrower.get(key)?.add(child);
  }
  for (const [uri, key] of keys) {
    for (const parent of linked(uri, "broader")) narrower.get(parent)?.add(key);
  }

  const concepts = new Map<string, Outline>();
  for (const [uri, key] of keys) {
    const { label = key, ...texts } = textsOf(graph, uri, language);
    const below = [...(narrower.get(key) ?? [])];
    concepts.set(key, { key, label, ...(below.length > 0 && { narrower: below }), ...texts });
  }
  return treeOf([...concepts.values()], scheme, name);
}

/** SKOS lets a file leave out the type of whatever is broader or narrower than something. */
function conceptsIn(graph: Graph): string[] {
  const linked = new Set<string>();
  for (const uri of graph.keys()) {
    for (const link of ["broader", "narrower", "topConceptOf", "hasTopConcept"]) {
      for (const { value } of valuesOf(graph, uri, SKOS + link)) linked.add(uri).add(value);
    }
  }
  return [...graph.keys()].filter((uri) => {
    const types = valuesOf(graph, uri, TYPE).map(({ value }) => value);
    if (types.includes(`${SKOS}Concept`)) return true;
    const isScheme =
      types.includes(`${SKOS}ConceptScheme`) || graph.get(uri)?.has(`${SKOS}hasTopConcept`);
    return linked.has(uri) && !isScheme;
  });
}

/** Each concept's key, by URI. */
function keysOf(uris: readonly string[]): Map<string, string> {
  const sharing = new Map<string, Set<string>>();
  for (const [short, whole] of uris.map(keysOfUri)) {
    sharing.set(short, (sharing.get(short) ?? new Set<string>()).add(whole));
  }
  return new Map(
    uris.map((uri) => {
      const [short, whole] = keysOfUri(uri);
      return [uri, short && sharing.get(short)?.size === 1 ? short : whole];
    }),
  );
}

function textsOf(
  graph: Graph,
  uri: string,
  language: string,
): Partial<Omit<Outline, "key" | "narrower">> {
  const plain = (property: string): readonly Value[] => valuesOf(graph, uri, property);
  const labels = (kind: string): Value[] => [
    ...plain(SKOS + kind),
    ...plain(SKOS_XL + kind).flatMap(({ value }) =>
      valuesOf(graph, value, `${SKOS_XL}literalForm`),
    ),
  ];
  const cleaned = (values: readonly Value[]): string[] =>
    values.map(({ value }) => value.replace(/\n\s*/g, " ").trim()).filter(Boolean);
  const inLanguage = (values: readonly Value[], ...tags: string[]): string[] =>
    tags.flatMap((tag) =>
      cleaned(values.filter(({ language = "" }) => language.split("-")[0] === tag)),
    );

  const names = [...labels("prefLabel"), ...plain(LABEL)];
  const [label] = [...inLanguage(names, language, "", "en"), ...cleaned(names)];
  const [note] = inLanguage(
    [...plain(`${SKOS}definition`), ...plain(`${SKOS}scopeNote`)],
    language,
    "",
  );
  // A corpus may name a concept by its notation, or in another language.
  const synonyms = [
    ...inLanguage(labels("altLabel"), language, ""),
    ...cleaned([...names, ...plain(`${SKOS}notation`)]).filter((other) => other !== label),
  ];
  return {
    label,
    ...(synonyms.length > 0 && { synonyms }),
    ...(note && { note }),
    ...(cleaned(plain(DEPRECATED)).includes("true") && { retired: true }),
  };
}
