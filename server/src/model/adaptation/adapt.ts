import { learnHabits, type FeedbackExample } from "./weights.ts";
import type { Example } from "../method.ts";
import { methodNamed } from "../methods.ts";
import { Model, type ModelData, type ShippedModels } from "../model.ts";

function taught(
  base: Model,
  papers: readonly (Example | FeedbackExample)[],
  progress?: (done: number) => void,
): ModelData {
  const { data, subject, classifier } = base;
  const method = methodNamed(data.method);
  const addHabits = (from: ModelData, of: typeof papers): ModelData =>
    of.length === 0
      ? from
      : {
          ...from,
          habits: [...(from.habits ?? []), learnHabits(classifier, of, subject, progress)],
        };
  if (!method.extend) return addHabits(data, papers);

  const examples = papers.filter(({ labels }) => labels.length > 0);
  const learnt = method.extend(data.learnt, { ...subject, examples, seed: 1, progress });
  // Such a method learns from examples only, so rejections still need habits.
  const rejections = papers.flatMap((paper) =>
    "rejected" in paper && paper.rejected.length > 0 ? { ...paper, labels: [] } : [],
  );
  return addHabits({ ...data, learnt }, rejections);
}

/** The model after a group's own papers. A shipped model is referred to, not copied. */
export function adaptModel(
  base: Model,
  examples: readonly Example[],
  shipped: ShippedModels,
  progress?: (done: number) => void,
): Model {
  const data = taught(base, examples, progress);
  const isShipped =
    typeof data.taxonomy === "string" && data.learnt === shipped.model(data.taxonomy).data.learnt;
  return new Model(isShipped ? { ...data, learnt: undefined } : data, shipped);
}

/** The model after the user's verdicts. It takes milliseconds a verdict, and nothing is stored. */
export function withFeedback(model: Model, verdicts: readonly FeedbackExample[]): Model {
  return verdicts.length === 0 ? model : new Model(taught(model, verdicts), model.shipped);
}
