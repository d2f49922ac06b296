import { adaptModel } from "../../server/src/model/adaptation/adapt.ts";
import { seededRandom, shuffled } from "../../server/src/model/math/random.ts";
import type { Example } from "../../server/src/model/method.ts";
import { trainModel, type Model } from "../../server/src/model/model.ts";
import { refusalOf, SEED, validate } from "../../server/src/node/training/validation.ts";

const CORPORA = 20;
const PAPERS = 30;

/** The share of small random corpora for which `train` refuses the new model. */
export function measureRefusals(model: Model, papers: readonly Example[]): Record<string, number> {
  const { taxonomy, context, shipped } = model;
  const random = seededRandom(100);
  const corpora = Array.from({ length: CORPORA }, () => shuffled(papers, random).slice(0, PAPERS));
  const baselines = [{ name: "the shipped model", model }] as const;
  const shareRefused = (some: readonly Example[][], method?: string): number => {
    const train = (examples: readonly Example[]): Model =>
      method
        ? trainModel(method, { ...context, examples, seed: SEED }, shipped)
        : adaptModel(model, examples);
    const isRefused = (examples: readonly Example[]): boolean => {
      const validation = validate({ examples, taxonomy }, train, baselines, () => undefined);
      return refusalOf(validation, !method) !== undefined;
    };
    return some.filter(isRefused).length / some.length;
  };
  const shifted = corpora.map((corpus) =>
    corpus.map((paper, at) => ({ ...paper, labels: corpus[(at + 1) % PAPERS]!.labels })),
  );
  return {
    "as declared": shareRefused(corpora),
    "labels one row off": shareRefused(shifted),
    "santos, from scratch": shareRefused(corpora, "santos"),
  };
}
