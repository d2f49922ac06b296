import { adaptModel } from "../../server/src/model/adaptation/adapt.ts";
import { seededRandom, shuffled } from "../../server/src/model/math/random.ts";
import type { Example } from "../../server/src/model/method.ts";
import { trainModel, type Model } from "../../server/src/model/model.ts";
import { isClearlyWorse, SEED, validate } from "../../server/src/node/training/validation.ts";

const CORPORA = 20;
const PAPERS = 30;

/** The share of small random corpora for which `train` refuses the new model. */
export function measureRefusals(model: Model, papers: readonly Example[]): Record<string, number> {
  const { taxonomy, context, shipped } = model;
  const corpora = Array.from({ length: CORPORA }, (_, seed) =>
    shuffled(papers, seededRandom(seed + 1)).slice(0, PAPERS),
  );
  const shareRefused = (train: (examples: readonly Example[]) => Model): number =>
    corpora.filter((examples) =>
      isClearlyWorse(
        validate({ examples, taxonomy }, train, [{ name: "the shipped model", model }], () => {}),
      ),
    ).length / CORPORA;
  return {
    adapted: shareRefused((examples) => adaptModel(model, examples)),
    "from scratch": shareRefused((examples) =>
      trainModel("santos", { ...context, examples, seed: SEED }, shipped),
    ),
  };
}
