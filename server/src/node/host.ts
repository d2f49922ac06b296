import type { Host } from "../service/ports.ts";
import { diskFeedback } from "./models/feedback.ts";
import { diskModels } from "./models/disk-models.ts";
import { shipped } from "./shipped.ts";

/** The disk, and the user's own models and feedback. */
export function nodeHost(): Host {
  return {
    models: diskModels(shipped),
    feedback: diskFeedback(),
  };
}
