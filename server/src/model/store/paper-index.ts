import type { Example } from "../method.ts";
import type { Published } from "../ranking.ts";

/** The id, title and labels of some papers, as JSON that is parsed only for those that are shown. */
export type PaperIndex = { readonly starts: Uint32Array; readonly bytes: Uint8Array };

type Entry = [id: string, title: string, labels: readonly string[]];

export function buildPaperIndex(papers: readonly Example[]): PaperIndex {
  const entries = papers.map(({ id, title, labels }) =>
    JSON.stringify([linkTo(id) ? id : "", title, labels] satisfies Entry),
  );
  const encoder = new TextEncoder();
  const starts = new Uint32Array(entries.length + 1);
  entries.forEach((entry, at) => (starts[at + 1] = starts[at]! + encoder.encode(entry).length));
  return { starts, bytes: encoder.encode(entries.join("")) };
}

function linkTo(id: string): string | undefined {
  const [, registry, name] = /^(doi|arxiv):([\w./-]+)$/i.exec(id) ?? [];
  if (!registry || !name) return undefined;
  return registry.toLowerCase() === "doi"
    ? `https://doi.org/${name}`
    : `https://arxiv.org/abs/${name}`;
}

const decoder = new TextDecoder();

export function getPaper({ starts, bytes }: PaperIndex, paper: number): Published {
  const [id, title, labels] = JSON.parse(
    decoder.decode(bytes.subarray(starts[paper], starts[paper + 1])),
  ) as Entry;
  return { title, link: linkTo(id), labels };
}
