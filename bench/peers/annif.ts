import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { schemes } from "../../test/support/shipped.ts";
import { save, type Corpus, type Paper } from "../corpus.ts";
import { run, type Command } from "../process.ts";
import { CACHE, installed, PEERS } from "./python.ts";

const uriOf = ({ id }: { readonly id: string }): string => `<urn:ccs:${id}>`;

export const plainText = ({ title, keywords, abstract }: Paper): string =>
  [title, ...keywords, abstract].join(". ").replace(/\s+/g, " ");

/** Annif's short-text format: a line holds a text, a tab and its subjects. */
export const annifCorpus = (papers: readonly Paper[]): string =>
  papers
    .map((paper) => `${plainText(paper)}\t${(paper.ccs2012 ?? []).map(uriOf).join(" ")}\n`)
    .join("");

/** Makes Annif's commands. Its projects learn, once, from the same papers as the shipped 2012 model. */
export function trainedAnnif(corpus: Corpus): (...words: string[]) => Command {
  const papers = annifCorpus([
    ...corpus.papers("ccs2012-train"),
    ...corpus.papers("ccs2012-model-labelled"),
  ]);
  const folder = join(
    CACHE,
    `annif-${createHash("sha256").update(papers).digest("hex").slice(0, 8)}`,
  );
  const settings = [`ANNIF_DATADIR=${folder}`, `ANNIF_PROJECTS=${join(PEERS, "projects.cfg")}`];
  const annif = (...words: string[]): Command => ["env", ...settings, installed("annif"), ...words];
  if (existsSync(join(folder, "trained"))) return annif;

  console.error(`Training Annif into ${folder}`);
  const subjects = schemes.ccs2012.concepts.map(
    (concept) => `${uriOf(concept)}\t${concept.label}\n`,
  );
  const vocabulary = save(folder, "subjects.tsv", subjects.join(""));
  run(annif("load-vocab", "--force", "--language=en", "ccs2012", vocabulary));
  const table = save(folder, "papers.tsv", papers);
  for (const project of ["tfidf", "omikuji"]) run(annif("train", project, table));
  save(folder, "trained", "");
  return annif;
}
