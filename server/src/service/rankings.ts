import { LRUCache } from "lru-cache";
import { memoizeWeakly } from "../memoize.ts";
import { adaptModel } from "../model/adaptation/adapt.ts";
import type { Example } from "../model/method.ts";
import type { Model } from "../model/model.ts";
import type { Ranking, RankOptions } from "../model/ranking.ts";
import type { PaperText } from "../model/text/paper-text.ts";
import { declared } from "../paper/declared.ts";
import type { Paper } from "../paper/paper.ts";
import { rankingsWanted } from "../rules/check.ts";
import type { Rankings } from "../rules/rule.ts";
import type { AcmScheme, Scheme } from "../taxonomy/taxonomy.ts";
import {
  conceptsWith,
  feedbackId,
  learnedExamples,
  MOST_LEARNED_PAPERS,
  type FeedbackEntry,
} from "./feedback.ts";
import type { Host } from "./ports.ts";

/** Each saved paper needs a model that has learned from the others only. */
const adaptationsOf = memoizeWeakly(
  (trained: Model) =>
    new LRUCache<string, Model, readonly Example[]>({
      max: 2 * MOST_LEARNED_PAPERS,
      memoMethod: (_key, _stale, { context }) => adaptModel(trained, context),
    }),
);

/**
 * The trained model, adapted to the user's saved papers other than `paper`. It is the same object
 * until either changes.
 */
export function adaptedModel(
  { models, feedback }: Host,
  scheme: Scheme,
  folder?: string,
  paper?: PaperText,
): Model {
  const trained = models.get(scheme, folder);
  const examples = learnedExamples(feedback.list(), scheme, paper);
  if (examples.length === 0) return trained;
  return adaptationsOf(trained).memo(JSON.stringify(examples), { context: examples });
}

export function declaredIds(paper: Paper, scheme: AcmScheme): string[] {
  return declared(paper, scheme).map(({ concept }) => concept.id);
}

/** Of the feedback, only this paper's own entries count. A kept concept is never unlikely. */
export function rankPaper(
  model: Model,
  paper: Paper,
  feedback: readonly FeedbackEntry[],
  size: Pick<RankOptions, "top" | "atLeast"> = {},
): Ranking {
  const declared = declaredIds(paper, model.taxonomy.scheme as AcmScheme);
  const dismissed = conceptsWith("rejected", feedbackId(paper), feedback);
  const kept = conceptsWith("accepted", feedbackId(paper), feedback);
  const ranking = model.rank(paper, { declared, dismissed, ...size });
  const assessments = ranking.assessments.map((assessment) =>
    kept.includes(assessment.id) ? { ...assessment, unlikely: false } : assessment,
  );
  return { ...ranking, assessments };
}

interface ReviewOptions {
  readonly model?: string;
  readonly trusted: boolean;
  /** How many concepts the venue wants, so that the recommended set has enough. */
  readonly require?: number;
}

/**
 * The rankings that a paper is checked against. The model never learns from feedback here. Only a
 * trusted run obeys what the user kept or dismissed, and only for that same paper.
 */
export function reviewRankings(
  { models, feedback }: Host,
  paper: Paper,
  { model, trusted, require }: ReviewOptions,
): Rankings {
  const own = trusted ? feedback.list() : [];
  return Object.fromEntries(
    rankingsWanted(paper).map((scheme) => [
      scheme,
      rankPaper(models.get(scheme, model), paper, own, {
        atLeast: scheme === "terms" ? undefined : require,
      }),
    ]),
  );
}
