import { URI } from "vscode-uri";
import { feedbackId, type FeedbackEntry } from "../feedback.ts";
import type { Host } from "../ports.ts";
import { labelOf, without } from "./concepts.ts";
import { declaredConcepts } from "./declare.ts";
import type { Draft } from "./draft.ts";
import type { ConceptRef, PaperFeedback } from "./types.ts";

/** The paper's text is stored only if the model may learn from it. */
function record(
  { feedback }: Host,
  { paper, settings }: Draft,
  verdict: FeedbackEntry["verdict"],
  concepts: readonly ConceptRef[],
): void {
  const text = settings.learnFromChoices ? paper : undefined;
  for (const { scheme, id } of concepts) {
    feedback.record({ paper: feedbackId(paper), scheme, concept: id, verdict, text });
  }
}

/** Stops calling these declared concepts unlikely, for this paper. */
export function keepConcepts(host: Host, draft: Draft, concepts: readonly ConceptRef[]): void {
  record(host, draft, "accepted", concepts);
}

/** Stops suggesting these concepts for this paper. */
export function dismissConcepts(host: Host, draft: Draft, concepts: readonly ConceptRef[]): void {
  record(host, draft, "rejected", concepts);
}

/** What an edit added counts as accepted, and what it removed no longer does. */
export function recordEdit(
  host: Host,
  draft: Draft,
  before: readonly ConceptRef[],
  after: readonly ConceptRef[] = declaredConcepts(host, draft),
): void {
  const paper = feedbackId(draft.paper);
  for (const { id } of without(before, after)) host.feedback.erase({ paper, concept: id });
  if (draft.settings.learnFromChoices) keepConcepts(host, draft, without(after, before));
}

/** The latest first. */
export function feedbackByPaper({ feedback, models }: Host): PaperFeedback[] {
  const latestFirst = feedback.list().toReversed();
  return [...new Set(latestFirst.map(({ paper }) => paper))].map((id) => {
    const entries = latestFirst.filter(({ paper }) => paper === id);
    const labels = (wanted: FeedbackEntry["verdict"]): string[] =>
      entries
        .filter(({ verdict }) => verdict === wanted)
        .map(({ scheme, concept }) => {
          const known = scheme === "custom" ? undefined : models.schemes[scheme].get(concept);
          return known ? labelOf(known) : concept;
        });
    const title = entries.find(({ text }) => text?.title)?.text?.title ?? URI.parse(id).path;
    return { id, title, accepted: labels("accepted"), rejected: labels("rejected") };
  });
}
