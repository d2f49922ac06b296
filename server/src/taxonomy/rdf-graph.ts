import { addToGroup } from "../groups.ts";

export interface Value {
  /** A literal's text, or a resource's URI. */
  readonly value: string;
  readonly language?: string;
}

/** The values of each resource's properties, by URI, in the order of the file. */
export type Graph = ReadonlyMap<string, ReadonlyMap<string, readonly Value[]>>;

export type Statement = Record<"subject" | "predicate" | "object", Value>;

export async function graphOf(
  statements: AsyncIterable<Statement> | Iterable<Statement>,
): Promise<Graph> {
  const graph = new Map<string, Map<string, Value[]>>();
  for await (const { subject, predicate, object } of statements) {
    const properties = graph.get(subject.value) ?? new Map<string, Value[]>();
    addToGroup(properties, predicate.value, object);
    graph.set(subject.value, properties);
  }
  return graph;
}
