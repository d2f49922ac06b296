import { feedbackId, type FeedbackEntry, type FeedbackStore } from "../service/feedback.ts";
import { without } from "./concepts.ts";
import type { OpenPaper } from "./workspace/papers.ts";
import type { Chosen } from "./protocol.ts";

/** The paper's words are kept only if the model may learn from them. */
export function judge(
  feedback: FeedbackStore,
  open: OpenPaper,
  verdict: FeedbackEntry["verdict"],
  concepts: readonly Chosen[],
): void {
  const text = open.settings.learnFromChoices ? open.paper : undefined;
  for (const { scheme, id } of concepts) {
    feedback.record({ paper: feedbackId(open.paper), scheme, concept: id, verdict, text });
  }
}

/** What an edit added was accepted, and what it took out no longer is. */
export function learnFromEdit(
  feedback: FeedbackStore,
  open: OpenPaper,
  before: readonly Chosen[],
  after: readonly Chosen[],
): void {
  for (const { id } of without(before, after))
    feedback.erase({ paper: feedbackId(open.paper), concept: id });
  if (open.settings.learnFromChoices) judge(feedback, open, "accepted", without(after, before));
}
