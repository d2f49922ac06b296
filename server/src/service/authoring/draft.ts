import { InputError } from "../../input-error.ts";
import { ConceptProbabilities } from "../../model/inference/concept-probabilities.ts";
import type { Model } from "../../model/model.ts";
import { textOf } from "../../model/inference/rank.ts";
import type { Ranking } from "../../model/ranking.ts";
import type { Reread } from "../../paper/guard.ts";
import type { Paper } from "../../paper/paper.ts";
import { fromRecord } from "../../paper/record.ts";
import type { CheckOptions } from "../../rules/check.ts";
import type { Rankings } from "../../rules/rule.ts";
import type { AcmScheme, Concept } from "../../taxonomy/taxonomy.ts";
import type { Input } from "../inputs/input.ts";
import type { Host } from "../ports.ts";
import { adaptedModel, declaredIds, rankPaper } from "../rankings.ts";
import { inScheme, type Settings } from "../settings/settings.ts";

/** More than a quick fix offers, for a picker or a list. */
const SUGGESTIONS = 8;

/** The paper that an author is working on. It may come from files, unsaved buffers or pasted text. */
export interface Draft {
  readonly paper: Paper;
  /** For checking an edit before it is made. */
  readonly reread: Reread;
  readonly settings: Pick<CheckOptions, "severities" | "require"> & {
    /** A model folder. */
    readonly model?: string;
    /** False turns off the rules that depend on the model. */
    readonly opinions?: boolean;
    /** True learns from the paper when it is saved. False also ignores what was learned before. */
    readonly learnFromChoices?: boolean;
  };
  readonly session?: Session;
}

/** A paper or a record of a run, as a draft. Editing one that has no source throws. */
export function draftOf({ models }: Host, input: Input, settings: Settings): Draft {
  const read = "paper" in input ? input.reread : undefined;
  const paper = "paper" in input ? input.paper : fromRecord(input.record, models.schemes);
  return {
    paper: inScheme(paper, settings),
    settings,
    async reread(texts) {
      if (!read) throw new InputError(`${input.id} cannot be edited. Fix its source.`);
      return inScheme(await read(texts), settings);
    },
  };
}

/** What a front end keeps while a paper is open, so that the model runs only when its input changes. */
export interface Session {
  readonly cache: Map<AcmScheme, Prediction>;
  onRanked(scheme: AcmScheme): void;
  /** The user's model cannot be read, so the shipped one is used. With no session, this throws. */
  onModelError(error: unknown): void;
}

interface Prediction {
  readonly model: Model;
  readonly feedback: unknown;
  /** The text and the declared concepts, as JSON. */
  readonly key: string;
  readonly declared: string;
  readonly ranking: Ranking;
  /** For any concept of the scheme. */
  readonly probabilityOf: (concept: Concept) => number;
}

function modelFor(host: Host, { paper, settings, session }: Draft, scheme: AcmScheme): Model {
  try {
    return settings.learnFromChoices === false
      ? host.models.get(scheme, settings.model)
      : adaptedModel(host, scheme, settings.model, paper);
  } catch (error) {
    if (!session) throw error;
    const model = host.models.shipped.model(scheme);
    session.onModelError(error);
    return model;
  }
}

export function predict(host: Host, draft: Draft, scheme: AcmScheme): Prediction {
  const { paper, session } = draft;
  const model = modelFor(host, draft, scheme);
  const feedback = host.feedback.list();
  const [text, declared] = [textOf(paper), declaredIds(paper, scheme).join()];
  const atLeast = scheme === "terms" ? undefined : draft.settings.require;
  const key = JSON.stringify([text, declared, atLeast]);
  const cached = session?.cache.get(scheme);
  if (cached?.model === model && cached.feedback === feedback && cached.key === key) return cached;

  let all: ConceptProbabilities | undefined;
  const probabilityOf = (concept: Concept): number => {
    const { taxonomy, classifier } = model;
    all ??= new ConceptProbabilities(taxonomy, classifier.predict(text).probabilities);
    return all.of(concept);
  };
  const ranking = rankPaper(model, paper, feedback, { top: SUGGESTIONS, atLeast });
  const prediction = { model, feedback, key, declared, ranking, probabilityOf };
  session?.cache.set(scheme, prediction);
  session?.onRanked(scheme);
  return prediction;
}

export function rankings(host: Host, draft: Draft, schemes: readonly AcmScheme[]): Rankings {
  return Object.fromEntries(schemes.map((one) => [one, predict(host, draft, one).ranking]));
}

/** The last rankings, with no run of the model. They may be of older text, never of other concepts. */
export function cachedRankings({ paper, session }: Draft): Rankings {
  const usable = [...(session?.cache ?? [])].filter(
    ([scheme, { declared }]) => declared === declaredIds(paper, scheme).join(),
  );
  return Object.fromEntries(usable.map(([scheme, { ranking }]) => [scheme, ranking]));
}
