import type { Example } from "../method.ts";
import { methodNamed } from "../methods.ts";
import { Model, type ModelData } from "../model.ts";
import { trainAdaptation, type FeedbackExample } from "./weights.ts";

function adaptedData(
  { data, context, classifier }: Model,
  papers: readonly (Example | FeedbackExample)[],
  progress?: (done: number) => void,
): ModelData {
  const method = methodNamed(data.method);
  let { params, adaptations = [] } = data;
  let rest = papers;
  if (method.extend) {
    const examples = papers.filter(({ labels }) => labels.length > 0);
    params = method.extend(params, { ...context, examples, seed: 1, progress });
    // An incremental method learns only from positive examples, so rejections still need weights.
    rest = papers.flatMap((paper) =>
      "rejected" in paper && paper.rejected.length > 0 ? { ...paper, labels: [] } : [],
    );
  }
  if (rest.length > 0)
    adaptations = [...adaptations, trainAdaptation(classifier, rest, context, progress)];
  return { ...data, params, adaptations };
}

/** The model after a group's own papers. A shipped model is referred to, not copied. */
export function adaptModel(
  base: Model,
  examples: readonly Example[],
  progress?: (done: number) => void,
): Model {
  const data = adaptedData(base, examples, progress);
  const isShipped = typeof data.taxonomy === "string" && base === base.shipped.model(data.taxonomy);
  return new Model(isShipped ? { ...data, params: undefined } : data, base.shipped);
}

/** The model after the user's feedback. It takes milliseconds for each paper, so it is never stored. */
export const withFeedback = (model: Model, feedback: readonly FeedbackExample[]): Model =>
  feedback.length === 0 ? model : new Model(adaptedData(model, feedback), model.shipped);
