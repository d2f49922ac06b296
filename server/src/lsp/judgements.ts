import { eraseFeedback, recordFeedback } from "../node/models/feedback.ts";
import type { FeedbackEntry } from "../service/feedback.ts";
import { identityOf } from "../node/models/rankings.ts";
import { without } from "./concepts.ts";
import type { OpenPaper } from "./papers.ts";
import type { Chosen } from "./protocol.ts";

/** The paper's words are kept only if the model may learn from them. */
export function judge(
  open: OpenPaper,
  verdict: FeedbackEntry["verdict"],
  concepts: readonly Chosen[],
): void {
  const text = open.settings.learnFromChoices ? open.paper : undefined;
  for (const { scheme, id } of concepts) {
    recordFeedback({ paper: identityOf(open.paper), scheme, concept: id, verdict, text });
  }
}

/** What an edit added was accepted, and what it took out no longer is. */
export function learnFromEdit(
  open: OpenPaper,
  before: readonly Chosen[],
  after: readonly Chosen[],
): void {
  for (const { id } of without(before, after))
    eraseFeedback({ paper: identityOf(open.paper), concept: id });
  if (open.settings.learnFromChoices) judge(open, "accepted", without(after, before));
}
