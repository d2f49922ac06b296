import { parse } from "csv-parse/sync";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SHIPPED_FOLDER } from "../server/src/node/shipped.ts";
import { readCcs1998, withQuotes } from "./ccs1998-xml.ts";
import { readRdfXml } from "../server/src/taxonomy/rdf-xml.ts";
import { readSkos } from "../server/src/taxonomy/skos.ts";
import type { TaxonomyOutline } from "../server/src/taxonomy/taxonomy.ts";

/** Writes the derived form of ACM's schemes, and the crosswalk, into `models/`. */
export async function deriveTaxonomies(data: string): Promise<void> {
  const read = (name: string): Promise<string> => readFile(join(data, name), "utf8");
  const table = async (name: string): Promise<string[][]> =>
    parse(await read(name), { delimiter: "\t", quote: false, from: 2 });
  const skos = async (name: string): Promise<TaxonomyOutline> =>
    readSkos(await readRdfXml(await read(name), name), { name, scheme: "ccs2012", language: "en" });
  const write = (name: string, value: unknown): Promise<void> =>
    writeFile(join(SHIPPED_FOLDER, name), JSON.stringify(value));

  const tree = await skos("taxonomy/acm_ccs2012.xml");
  const earlier = await skos("taxonomy/acm_ccs2012_with_synonyms.xml");
  const synonyms = new Map(earlier.concepts.map((concept) => [concept.key, concept.synonyms]));
  const notes = new Map((await table("knowledge/ccs2012-notes.tsv")).map((row) => [row[0], row]));
  const concepts = tree.concepts.map((concept) => {
    const [, note, cues] = notes.get(concept.key) ?? [];
    return { ...concept, synonyms: synonyms.get(concept.key), note, cues: cues?.split("; ") };
  });
  await write("ccs2012.json", { ...tree, concepts });

  const rows = await table("knowledge/ccs1998-to-ccs2012.tsv");
  const crosswalk = new Map(rows.map(([from = "", to = ""]) => [withQuotes(from), to.split(" ")]));
  await write("crosswalk.json", Object.fromEntries(crosswalk));

  // A 1998 code borrows the cues of what it, and each of its descriptors, became in 2012.
  const cuesByKey = new Map(concepts.map(({ key, cues }) => [key, cues ?? []]));
  const old = readCcs1998(await read("taxonomy/acmccs98.xml"));
  const codes = old.concepts.map((code) => {
    const nodes = [
      code.key,
      ...(code.descriptors ?? []).map(({ label }) => `${code.key}/${label}`),
    ];
    const cues = nodes.flatMap((node) => cuesByKey.get(crosswalk.get(node)?.[0] ?? "") ?? []);
    return { ...code, cues: [...new Set(cues)] };
  });
  await write("ccs1998.json", { ...old, concepts: codes });
}
