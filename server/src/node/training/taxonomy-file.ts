import { InputError } from "../../input-error.ts";
import type { Language } from "../../model/text/languages.ts";
import { decodeText } from "../../service/files/text.ts";
import { readPathList } from "../../taxonomy/path-list.ts";
import type { Graph } from "../../taxonomy/rdf-graph.ts";
import { readSkos } from "../../taxonomy/skos.ts";
import { isSubjectList, readSubjectList } from "../../taxonomy/subject-list.ts";
import { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { readFileUpTo } from "../files/disk.ts";

const LARGEST_TAXONOMY_MB = 64;
const TURTLE = /^[ \t]*(?:@prefix|@base|PREFIX [\w.-]*: *<|BASE <|<(?:https?|urn):)/m;
/** JSON-LD would pass for a list of very odd paths. */
const JSON_START = /^[[{]\s{0,80}["{]/m;

/** Undefined for a text that is not RDF in any form. */
async function graphIn(text: string, path: string): Promise<Graph | undefined> {
  if (isSubjectList(text)) return readSubjectList(text, path);
  if (/^\s*<(?!https?:|urn:)/.test(text))
    return (await import("../../taxonomy/rdf-xml.ts")).readRdfXml(text, path);
  if (TURTLE.test(text)) return (await import("../../taxonomy/turtle.ts")).readTurtle(text, path);
  if (!JSON_START.test(text)) return undefined;
  throw new InputError(`${path} is JSON. Save it as Turtle, as RDF/XML or as a list of paths.`);
}

/** Reads a user's own tree: SKOS in RDF/XML or Turtle, Annif's subjects, or a list of paths. */
export async function readTaxonomy(path: string, language: Language = "en"): Promise<Taxonomy> {
  const text = decodeText(readFileUpTo(path, LARGEST_TAXONOMY_MB), path);
  const graph = await graphIn(text, path);
  return new Taxonomy(
    graph ? readSkos(graph, { name: path, scheme: "custom", language }) : readPathList(text, path),
  );
}
