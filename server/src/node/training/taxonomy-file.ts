import { InputError } from "../../input-error.ts";
import type { Language } from "../../model/text/languages.ts";
import { readPathList } from "../../taxonomy/path-list.ts";
import { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { decodeText } from "../../service/files/text.ts";
import { readFileUpTo } from "../files/disk.ts";

const LARGEST_TAXONOMY_MB = 64;
/** Turtle, N-Triples and JSON-LD, which would pass for lists of very odd paths. */
const OTHER_RDF = /^(?:@prefix |@base |PREFIX |<https?:|[[{]\s{0,80}["{])/m;

/** Reads a user's own tree from SKOS in RDF/XML, or from a list of paths. */
export async function readTaxonomy(path: string, language: Language = "en"): Promise<Taxonomy> {
  const text = decodeText(readFileUpTo(path, LARGEST_TAXONOMY_MB), path);
  if (/^\s*<(?!https?:)/.test(text)) {
    const { readSkos } = await import("../../taxonomy/skos.ts");
    return new Taxonomy(await readSkos(text, { name: path, scheme: "custom", language }));
  }
  if (OTHER_RDF.test(text)) {
    throw new InputError(`${path} is Turtle or JSON. Save it as RDF/XML, or as a list of paths.`);
  }
  return new Taxonomy(readPathList(text, path));
}
