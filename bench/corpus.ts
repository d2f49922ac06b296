import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { seededRandom } from "../server/src/model/math/random.ts";

/** A line of a corpus file. */
export interface Paper {
  readonly id: string;
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  readonly ccs2012?: readonly { readonly id: string }[];
}

type Split = "ccs2012-train" | "ccs2012-model-labelled" | "ccs2012-dev" | "ccs1998-train";

/** The folder from which the shipped models were trained. */
export class Corpus {
  constructor(private readonly folder: string) {}

  path(split: Split): string {
    return join(this.folder, `${split}.jsonl`);
  }

  papers(split: Split): [Paper, ...Paper[]] {
    const lines = readFileSync(this.path(split), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line) as Paper) as [Paper, ...Paper[]];
  }
}

/** Writes a file, and gives its path. */
export function save(folder: string, name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const jsonLines = (papers: readonly Paper[]): string =>
  papers.map((paper) => `${JSON.stringify(paper)}\n`).join("");

const SHARE_SWAPPED = 0.2;

/**
 * As many papers as are wanted, going round the given ones. Each has a share of its words swapped
 * for others of the corpus, so that none is a duplicate and new word pairs keep coming.
 */
export function perturbed(papers: readonly Paper[], count: number): Paper[] {
  const random = seededRandom(1);
  const words = papers.flatMap(({ abstract }) => abstract.split(" "));
  const swapped = (text: string): string =>
    text.replace(/\S+/g, (word) =>
      random() < SHARE_SWAPPED ? (words[Math.floor(random() * words.length)] ?? word) : word,
    );
  const copies = Array.from({ length: Math.ceil(count / papers.length) }, () => papers).flat();
  return copies.slice(0, count).map((paper, at) => ({
    ...paper,
    id: `paper-${at}`,
    title: `${swapped(paper.title)} ${at}`,
    abstract: `${swapped(paper.abstract)} ${at}`,
  }));
}
