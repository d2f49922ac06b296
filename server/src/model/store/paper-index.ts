import type { Example } from "../method.ts";
import type { Published } from "../ranking.ts";

/** The id, title and labels of some papers, as JSON that is parsed only for those that are shown. */
export type Shelf = { readonly starts: Uint32Array; readonly bytes: Uint8Array };

type Card = [id: string, title: string, labels: readonly string[]];

export function shelve(papers: readonly Example[]): Shelf {
  const cards = papers.map(({ id, title, labels }) =>
    JSON.stringify([linkTo(id) ? id : "", title, labels] satisfies Card),
  );
  const encoder = new TextEncoder();
  const starts = new Uint32Array(cards.length + 1);
  cards.forEach((card, at) => (starts[at + 1] = starts[at]! + encoder.encode(card).length));
  return { starts, bytes: encoder.encode(cards.join("")) };
}

function linkTo(id: string): string | undefined {
  const [, registry, name] = /^(doi|arxiv):([\w./-]+)$/i.exec(id) ?? [];
  if (!registry || !name) return undefined;
  return registry.toLowerCase() === "doi"
    ? `https://doi.org/${name}`
    : `https://arxiv.org/abs/${name}`;
}

const decoder = new TextDecoder();

export function takeDown({ starts, bytes }: Shelf, paper: number): Published {
  const [id, title, labels] = JSON.parse(
    decoder.decode(bytes.subarray(starts[paper], starts[paper + 1])),
  ) as Card;
  return { title, link: linkTo(id), labels };
}
