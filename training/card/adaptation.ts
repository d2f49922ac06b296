import { predictAll } from "../../server/src/evaluate/predictions.ts";
import { gainOf } from "../../server/src/evaluate/score.ts";
import { adaptModel } from "../../server/src/model/adaptation/adapt.ts";
import type { Example } from "../../server/src/model/method.ts";
import type { Model } from "../../server/src/model/model.ts";
import { seededRandom, shuffled } from "../../server/src/model/math/random.ts";

const MIN_GROUP_SIZE = 20;

/** The mean change in nDCG@5 after learning from half of one group's papers, each half in turn. */
export function measureAdaptation(
  model: Model,
  papers: readonly Example[],
): Record<string, number> {
  const gains = [...new Set(papers.map(({ source }) => source))].flatMap((source) => {
    const group = shuffled(
      papers.filter((paper) => paper.source === source),
      seededRandom(1),
    );
    if (group.length < MIN_GROUP_SIZE) return [];
    const others = papers.filter((paper) => paper.source !== source);
    return [0, 1].map((half) => {
      const adapted = adaptModel(
        model,
        group.filter((_, at) => at % 2 === half),
      );
      const gainOn = (test: readonly Example[]): number =>
        gainOf(predictAll(model, test), predictAll(adapted, test), model.taxonomy).ndcgAt5;
      return { own: gainOn(group.filter((_, at) => at % 2 !== half)), others: gainOn(others) };
    });
  });
  const mean = (side: "own" | "others"): number =>
    gains.reduce((sum, gain) => sum + gain[side], 0) / gains.length;
  return {
    groups: gains.length / 2,
    "its other half": mean("own"),
    "everyone else": mean("others"),
    "everyone else, at worst": Math.min(...gains.map(({ others }) => others)),
  };
}
