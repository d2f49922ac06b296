import { shipped } from "./shipped.ts";
import { trainModel } from "../../server/src/model/model.ts";
import { seededRandom, shuffled } from "../../server/src/model/math/random.ts";
import { lineage, Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

/** Each concept, with the words that its papers use and the concepts below it. */
const TREE = {
  cooking: ["kitchen recipe chef apron", "baking", "frying"],
  baking: ["oven flour dough tray", "bread", "cake"],
  bread: ["loaf crust yeast knead", "rye", "bagel"],
  rye: ["caraway pumpernickel sour dense"],
  bagel: ["boil ring sesame poppy"],
  cake: ["icing sponge candle sugar"],
  frying: ["skillet oil sizzle batter"],
  garden: ["soil spade seedling compost", "roses", "herbs"],
  roses: ["thorn petal prune trellis"],
  herbs: ["basil thyme parsley mint"],
};

/** A tree of four levels, whose papers any sound method can tell apart. */
export const kitchen = new Taxonomy({
  scheme: "custom",
  areas: ["cooking", "garden"],
  concepts: Object.entries(TREE).map(([key, [, ...narrower]]) => ({ key, label: key, narrower })),
});

export const concept = (key: string) => kitchen.paths(key)[0];

const wordsFor = (key: string) => lineage(concept(key)).flatMap((c) => TREE[c.key][0].split(" "));

/** A paper that has all the words of these concepts and of their ancestors. */
export function paperOn(...keys: string[]) {
  const words = keys.flatMap(wordsFor).join(" ");
  const labels = keys.map((key) => concept(key).id);
  return { id: keys.join("+"), title: words, abstract: "", keywords: [], labels };
}

export const LEAVES = ["rye", "bagel", "cake", "frying", "roses", "herbs"];

/** `each` papers on each topic (a key, or keys joined by "+"), in six sources. Each lacks a word. */
export function kitchenPapers(each: number, labelSpace = LEAVES) {
  const random = seededRandom(each);
  return labelSpace.flatMap((label) =>
    Array.from({ length: each }, (_, at) => {
      const paper = paperOn(...label.split("+"));
      const words = () => shuffled(paper.title.split(" "), random).slice(1).join(" ");
      const abstract = `${words()}. ${words()}.`;
      return { ...paper, id: `${label}-${at}`, title: words(), abstract, source: `lab-${at % 6}` };
    }),
  );
}

export const titled = (title: string) => ({ title, abstract: "", keywords: [] });

export function kitchenModel(each = 8, method = "default", labelSpace = LEAVES) {
  const examples = kitchenPapers(each, labelSpace);
  return trainModel(
    method,
    { taxonomy: kitchen, language: "en", examples, seed: 1, vectors: undefined },
    shipped,
  );
}
