import type { Host } from "../service/ports.ts";
import { diskFeedback } from "./models/feedback.ts";
import { schemesIn } from "./models/model-folder.ts";
import { trainedModel } from "./models/models.ts";
import { schemes } from "./shipped.ts";

/** The disk, and the user's own models and feedback. */
export function nodeHost(): Host {
  return {
    models: { schemes, get: trainedModel, schemesIn },
    feedback: diskFeedback(),
  };
}
