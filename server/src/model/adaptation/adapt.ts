import type { Example } from "../method.ts";
import { methodNamed } from "../methods.ts";
import { Model, type ModelData } from "../model.ts";
import { trainAdaptation } from "./weights.ts";

function adaptedData(
  { data, context, classifier }: Model,
  examples: readonly Example[],
  progress?: (done: number) => void,
): ModelData {
  const method = methodNamed(data.method);
  if (method.extend) {
    const params = method.extend(data.params, { ...context, examples, seed: 1, progress });
    return { ...data, params };
  }
  const weights = trainAdaptation(classifier, examples, context, progress);
  return { ...data, adaptations: [...(data.adaptations ?? []), weights] };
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
