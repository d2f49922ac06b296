import { withFeedback } from "../model/adaptation/adapt.ts";
import type { PaperText } from "../model/text/paper-text.ts";
import type { Model } from "../model/model.ts";
import { textOf } from "../model/inference/rank.ts";
import type { Ranking } from "../model/ranking.ts";
import { declared } from "../paper/declared.ts";
import type { Paper } from "../paper/paper.ts";
import { rankingsWanted } from "../rules/check.ts";
import type { Rankings } from "../rules/rule.ts";
import type { AcmScheme, Scheme } from "../taxonomy/taxonomy.ts";
import { conceptsWith, feedbackExamples, feedbackId, type FeedbackEntry } from "./feedback.ts";
import type { Host } from "./ports.ts";

/** All that a paper's ranking depends on, apart from the model. */
export interface RankingInput {
  readonly text: PaperText;
  readonly declared: readonly string[];
  readonly dismissed: readonly string[];
  /** The concepts that the user chose to keep. They are never called unlikely. */
  readonly kept: readonly string[];
}

const adapted = new WeakMap<Model, { from: unknown; examples: string; model: Model }>();

/** The trained model, adapted to the user's feedback. It is the same object until either changes. */
export function adaptedModel({ models, feedback }: Host, scheme: Scheme, folder?: string): Model {
  const trained = models.get(scheme, folder);
  const from = feedback.list();
  const last = adapted.get(trained);
  if (last?.from === from) return last.model;
  const examples = feedbackExamples(from, scheme);
  const key = JSON.stringify(examples);
  // Feedback in another scheme leaves this model as it was.
  const model = last?.examples === key ? last.model : withFeedback(trained, examples);
  adapted.set(trained, { from, examples: key, model });
  return model;
}

export function declaredIds(paper: Paper, scheme: AcmScheme): string[] {
  return declared(paper, scheme).map(({ concept }) => concept.id);
}

/** Of the feedback, only this paper's own entries count. */
export function rankingInput(
  paper: Paper,
  scheme: AcmScheme,
  feedback: readonly FeedbackEntry[],
): RankingInput {
  return {
    text: textOf(paper),
    declared: declaredIds(paper, scheme),
    dismissed: conceptsWith("rejected", feedbackId(paper), feedback),
    kept: conceptsWith("accepted", feedbackId(paper), feedback),
  };
}

export function rankWith(model: Model, input: RankingInput, top?: number): Ranking {
  const { text, declared, dismissed, kept } = input;
  const ranking = model.rank(text, { declared, dismissed, top });
  const assessments = ranking.assessments.map((assessment) =>
    kept.includes(assessment.id) ? { ...assessment, unlikely: false } : assessment,
  );
  return { ...ranking, assessments };
}

function rankingsOf(
  paper: Paper,
  modelOf: (scheme: AcmScheme) => Model,
  feedback: readonly FeedbackEntry[],
): Rankings {
  return Object.fromEntries(
    rankingsWanted(paper).map((scheme) => [
      scheme,
      rankWith(modelOf(scheme), rankingInput(paper, scheme, feedback)),
    ]),
  );
}

/** The rankings from which concepts are written into the user's own paper. All feedback counts. */
export function authorRankings(host: Host, paper: Paper, folder?: string): Rankings {
  return rankingsOf(paper, (scheme) => adaptedModel(host, scheme, folder), host.feedback.list());
}

/**
 * The rankings that a paper is checked against. The model never learns from feedback here. Only a
 * trusted run obeys what the user kept or dismissed, and only for that same paper.
 */
export function reviewRankings(
  { models, feedback }: Host,
  paper: Paper,
  { model, trusted }: { readonly model?: string; readonly trusted: boolean },
): Rankings {
  return rankingsOf(paper, (scheme) => models.get(scheme, model), trusted ? feedback.list() : []);
}
