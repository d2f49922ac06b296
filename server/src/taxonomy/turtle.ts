import { Parser } from "n3";
import { InputError } from "../input-error.ts";
import { graphOf, type Graph } from "./rdf-graph.ts";

/** Reads Turtle, and so N-Triples too. `name` is what a message calls the file. */
export function readTurtle(text: string, name: string): Promise<Graph> {
  try {
    return graphOf(new Parser({ format: "text/turtle", baseIRI: "file:///" }).parse(text));
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\.$/, "");
    throw new InputError(`${name} cannot be read as Turtle: ${reason}.`, { cause });
  }
}
