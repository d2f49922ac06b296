import type { PaperText } from "../../model/method.ts";
import type { Model } from "../../model/model.ts";
import { textOf } from "../../model/rank.ts";
import type { Ranking } from "../../model/ranking.ts";
import { declared } from "../../paper/declared.ts";
import type { Paper } from "../../paper/paper.ts";
import { rankingsWanted } from "../../rules/check.ts";
import type { Rankings } from "../../rules/rule.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import { dismissedFor, listFeedback } from "./feedback.ts";
import { modelInForce } from "./models.ts";

/** All that a paper's ranking depends on, beside the model. */
export interface Question {
  readonly text: PaperText;
  readonly declared: readonly string[];
  readonly dismissed: readonly string[];
  /** The concepts that the user has vouched for, which are not doubted. */
  readonly accepted: readonly string[];
}

/** What feedback calls a paper. An editor reuses an untitled file's name, so there the title counts. */
export function identityOf({ uri, title }: Paper): string {
  return uri.startsWith("untitled:") ? `${uri}#${encodeURIComponent(title)}` : uri;
}

export function declaredIds(paper: Paper, scheme: AcmScheme): string[] {
  return declared(paper, scheme).map(({ concept }) => concept.id);
}

export function questionOf(paper: Paper, scheme: AcmScheme): Question {
  const identity = identityOf(paper);
  return {
    text: textOf(paper),
    declared: declaredIds(paper, scheme),
    dismissed: dismissedFor(identity),
    accepted: listFeedback()
      .filter((judgement) => judgement.paper === identity && judgement.verdict === "accepted")
      .map(({ concept }) => concept),
  };
}

export function answer(model: Model, question: Question, top?: number): Ranking {
  const { text, declared, dismissed, accepted } = question;
  const ranking = model.rank(text, { declared, dismissed, top });
  const assessments = ranking.assessments.map((assessment) =>
    accepted.includes(assessment.id) ? { ...assessment, unlikely: false } : assessment,
  );
  return { ...ranking, assessments };
}

/** What the rules want to know of a paper from the models in `folder`, or else the user's usual ones. */
export function rankingsFor(paper: Paper, folder: string | undefined): Rankings {
  return Object.fromEntries(
    rankingsWanted(paper).map((scheme) => [
      scheme,
      answer(modelInForce(scheme, folder), questionOf(paper, scheme)),
    ]),
  );
}
