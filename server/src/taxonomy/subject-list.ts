import { InputError } from "../input-error.ts";
import { graphOf, type Graph, type Statement } from "./rdf-graph.ts";
import { SKOS, TYPE } from "./skos.ts";

/** A line of Annif's `subjects.tsv`: a URI, with or without angle brackets, a label, and a notation. */
const SUBJECT = /^ *<?([^\s<>]+)>? *\t([^\t]*)(?:\t([^\t]*))?/;

export const isSubjectList = (text: string): boolean =>
  /^ *(?:<[^\s<>]+>|(?:https?|urn):\S+) *\t+(?!<|a\s|\w*:\w)\S/m.test(text);

/** Reads Annif's flat list of subjects as SKOS. `name` is what a message calls the file. */
export function readSubjectList(text: string, name: string): Promise<Graph> {
  const statements = text.split(/\r\n?|\n/).flatMap((line, at): Statement[] => {
    const [, uri, label = "", notation = ""] = SUBJECT.exec(line) ?? [];
    if (!line.trim() || /^uri\t/i.test(line)) return [];
    if (!uri) throw new InputError(`${name}:${at + 1}: a line must have a URI, a tab and a label.`);
    // Annif keeps the line of a subject that was withdrawn, with no label.
    if (!label.trim()) return [];
    const values = {
      [TYPE]: `${SKOS}Concept`,
      [`${SKOS}prefLabel`]: label,
      [`${SKOS}notation`]: notation,
    };
    return Object.entries(values).map(([property, value]) => ({
      subject: { value: uri },
      predicate: { value: property },
      object: { value },
    }));
  });
  return graphOf(statements);
}
