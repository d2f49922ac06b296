import { URI } from "vscode-uri";
import { addToGroup } from "../../groups.ts";
import { feedbackId, matches, type FeedbackEntry, type Verdict } from "../feedback.ts";
import type { Host } from "../ports.ts";
import { labelOf } from "./concepts.ts";
import { declaredConcepts } from "./declare.ts";
import type { Draft } from "./draft.ts";
import type { ConceptRef, PaperFeedback } from "./types.ts";

/** Stops calling these declared concepts unlikely, for this paper. */
export function keepConcepts(host: Host, draft: Draft, concepts: readonly ConceptRef[]): void {
  record(host, draft, "accepted", concepts);
}

/** Stops suggesting these concepts for this paper. */
export function dismissConcepts(host: Host, draft: Draft, concepts: readonly ConceptRef[]): void {
  record(host, draft, "rejected", concepts);
}

function record(
  { feedback }: Host,
  { paper }: Draft,
  verdict: Verdict,
  concepts: readonly ConceptRef[],
): void {
  for (const { scheme, id } of concepts) {
    feedback.record({ paper: feedbackId(paper), scheme, concept: id, verdict });
  }
}

/** Takes back `keepConcepts` or `dismissConcepts`. */
export function forgetChoices(host: Host, draft: Draft, concepts: readonly ConceptRef[]): void {
  for (const { id } of concepts) {
    for (const verdict of ["accepted", "rejected"] as const) {
      host.feedback.erase({ paper: feedbackId(draft.paper), concept: id, verdict });
    }
  }
}

/** If the user has turned learning on, remembers what a paper that was just saved declares. */
export function learnFromSaved(host: Host, draft: Draft): void {
  if (!draft.settings.learnFromChoices) return;
  const { title, abstract, keywords } = draft.paper;
  const own = { paper: feedbackId(draft.paper), verdict: "declared" } as const;
  const entries = declaredConcepts(host, draft).map(({ scheme, id }) => ({
    ...own,
    scheme,
    concept: id,
    text: { title, abstract, keywords },
  }));
  const summary = (list: readonly FeedbackEntry[]): string =>
    JSON.stringify(list.map(({ concept, text }) => JSON.stringify([concept, text])).sort());
  if (summary(host.feedback.list().filter(matches(own))) === summary(entries)) return;
  host.feedback.erase(own);
  for (const entry of entries) host.feedback.record(entry);
}

/** The latest first. */
export function feedbackByPaper({ feedback, models }: Host): PaperFeedback[] {
  const byPaper = new Map<string, FeedbackEntry[]>();
  for (const entry of feedback.list().toReversed()) addToGroup(byPaper, entry.paper, entry);
  return [...byPaper].map(([id, entries]) => {
    const labels = (verdict: Verdict): string[] =>
      entries.filter(matches({ verdict })).map(({ scheme, concept }) => {
        const known = scheme === "custom" ? undefined : models.schemes[scheme].get(concept);
        return known ? labelOf(known) : concept;
      });
    return {
      id,
      title: entries.find(({ text }) => text?.title)?.text?.title ?? URI.parse(id).path,
      accepted: labels("accepted"),
      rejected: labels("rejected"),
      declared: labels("declared"),
    };
  });
}
