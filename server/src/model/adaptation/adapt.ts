import { trainAdaptation, type FeedbackExample } from "./weights.ts";
import type { Example } from "../method.ts";
import { methodNamed } from "../methods.ts";
import { Model, type ModelData, type ShippedModels } from "../model.ts";

function adaptedData(
  base: Model,
  papers: readonly (Example | FeedbackExample)[],
  progress?: (done: number) => void,
): ModelData {
  const { data, context, classifier } = base;
  const method = methodNamed(data.method);
  const addLayer = (from: ModelData, of: typeof papers): ModelData =>
    of.length === 0
      ? from
      : {
          ...from,
          adaptations: [
            ...(from.adaptations ?? []),
            trainAdaptation(classifier, of, context, progress),
          ],
        };
  if (!method.extend) return addLayer(data, papers);

  const examples = papers.filter(({ labels }) => labels.length > 0);
  const params = method.extend(data.params, { ...context, examples, seed: 1, progress });
  // Such a method learns from examples only, so rejections still need habits.
  const rejections = papers.flatMap((paper) =>
    "rejected" in paper && paper.rejected.length > 0 ? { ...paper, labels: [] } : [],
  );
  return addLayer({ ...data, params }, rejections);
}

/** The model after a group's own papers. A shipped model is referred to, not copied. */
export function adaptModel(
  base: Model,
  examples: readonly Example[],
  shipped: ShippedModels,
  progress?: (done: number) => void,
): Model {
  const data = adaptedData(base, examples, progress);
  const isShipped =
    typeof data.taxonomy === "string" && data.params === shipped.model(data.taxonomy).data.params;
  return new Model(isShipped ? { ...data, params: undefined } : data, shipped);
}

/** The model after the user's verdicts. It takes milliseconds a verdict, and nothing is stored. */
export function withFeedback(model: Model, feedback: readonly FeedbackExample[]): Model {
  return feedback.length === 0 ? model : new Model(adaptedData(model, feedback), model.shipped);
}
