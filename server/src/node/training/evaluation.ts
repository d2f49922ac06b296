import { counted } from "../../amounts.ts";
import { predictAll } from "../../evaluate/predictions.ts";
import { corpusStatistics } from "../../evaluate/corpus-statistics.ts";
import { crossValidate } from "../../evaluate/cross-validate.ts";
import { resultOf, type Evaluation } from "../../evaluate/result.ts";
import { describeDesign, splitsOf, type Design } from "../../evaluate/splits.ts";
import { InputError } from "../../input-error.ts";
import type { Language } from "../../model/text/languages.ts";
import type { Example } from "../../model/method.ts";
import { DEFAULT_METHOD, methodNamed } from "../../model/methods.ts";
import type { Model } from "../../model/model.ts";
import { PUBLISHED_METHODS } from "../../model/published/method-spec.ts";
import { seededRandom, shuffled } from "../../model/math/random.ts";
import type { AcmScheme, Taxonomy } from "../../taxonomy/taxonomy.ts";
import { schemeAskedFor } from "../../service/suggest.ts";
import type { Host } from "../../service/ports.ts";
import { unseenBy, readExamples, type Listener } from "./examples.ts";
import { readTaxonomy } from "./taxonomy-file.ts";

const DEFAULT_FOLDS = 5;

/** The options of `ccs-lens evaluate`. */
export interface EvaluationRequest {
  readonly scheme?: AcmScheme;
  readonly model?: string;
  readonly trainedOn?: string;
  readonly method?: readonly string[];
  readonly folds?: number;
  readonly holdout?: number;
  readonly leaveOneOut?: boolean;
  readonly bootstrap?: number;
  readonly ignoreSources?: boolean;
  readonly learningCurve?: boolean;
  readonly taxonomy?: string;
  readonly column?: string;
  readonly language?: Language;
  readonly sample?: number;
  readonly titlesOnly?: boolean;
  readonly seed: number;
  readonly acceptableDistance?: number;
}

async function readPapers(
  host: Host,
  paths: readonly string[],
  { scheme, column, sample, seed }: EvaluationRequest,
  given: Taxonomy | undefined,
  listener: Listener,
): Promise<{ taxonomy: Taxonomy; papers: readonly Example[] }> {
  const progress = (papers: number): void => {
    listener.progress(0, `Reading paper ${papers}`);
  };
  const corpus = await readExamples(host, paths, { scheme, taxonomy: given, column, progress });
  const { taxonomy, examples, skips, errors } = corpus;
  listener.skipped({ skips, errors });
  if (examples.length === 0) {
    throw new InputError(`No paper in ${paths.join(", ")} has both text and labels to score.`);
  }
  const papers = sample ? shuffled(examples, seededRandom(seed)).slice(0, sample) : examples;
  return { taxonomy, papers };
}

/** The papers that are new to a model. If none is, all of them, with a caveat that says so. */
function unseenPapers(
  model: Model,
  all: readonly Example[],
): { papers: readonly Example[]; caveat: string } {
  const papers = unseenBy(model, all);
  if (papers.length === 0) {
    const caveat =
      " It was trained on all of these papers, so the figures are too high. Use --folds.";
    return { papers: all, caveat };
  }
  const left = all.length - papers.length;
  const caveat = left > 0 ? ` Left out: ${counted(left, "paper")} that it was trained on.` : "";
  return { papers, caveat };
}

/** Feedback is left out: it holds the user's own choices for papers that may be among these. */
export async function scoreTrainedModel(
  host: Host,
  paths: readonly string[],
  options: EvaluationRequest,
  listener: Listener,
): Promise<Evaluation> {
  const { model: folder, trainedOn, titlesOnly } = options;
  const { models } = host;
  const scheme = schemeAskedFor(models, options);
  const tree = scheme && models.get(scheme, folder).taxonomy;
  const { taxonomy, papers: all } = await readPapers(host, paths, options, tree, listener);
  const model = models.get(taxonomy.scheme, folder);
  const { papers, caveat } = unseenPapers(model, all);
  const whole = { ...options, sample: undefined };
  const corpus = trainedOn
    ? await readPapers(host, [trainedOn], whole, taxonomy, listener)
    : undefined;
  const progress = (done: number): void => {
    listener.progress(done, "Scoring");
  };
  const predictions = predictAll(model, papers, { training: corpus?.papers, titlesOnly, progress });
  const isShipped = taxonomy.scheme !== "custom" && model === models.shipped.model(taxonomy.scheme);
  const name = isShipped ? "The shipped model" : `The model in ${folder ?? "use"}`;
  return {
    scheme: taxonomy.scheme,
    design: `${name}, without feedback${titlesOnly ? ", on titles alone" : ""}.${caveat}`,
    corpus: corpusStatistics(papers, { taxonomy, language: model.data.language }),
    results: [resultOf(model.data.method, predictions, model.taxonomy, options.acceptableDistance)],
  };
}

function designOf({ folds, holdout, leaveOneOut, bootstrap }: EvaluationRequest): Design {
  if (holdout) return { kind: "holdout", share: holdout };
  if (leaveOneOut) return { kind: "leave-one-out" };
  if (bootstrap) return { kind: "bootstrap", rounds: bootstrap };
  return { kind: "folds", count: folds ?? DEFAULT_FOLDS };
}

/** Trains each method from scratch on the same splits. */
export async function compareMethods(
  host: Host,
  paths: readonly string[],
  options: EvaluationRequest,
  listener: Listener,
): Promise<Evaluation> {
  const { seed, titlesOnly, language = "en" } = options;
  const named = (options.method ?? [DEFAULT_METHOD]).flatMap((name) =>
    name === "all" ? [DEFAULT_METHOD, ...PUBLISHED_METHODS] : name,
  );
  const methods = [...new Set(named)];
  // Refuse a misspelt name before any method is trained.
  methods.forEach(methodNamed);

  const tree = options.taxonomy ? await readTaxonomy(options.taxonomy, language) : undefined;
  const { taxonomy, papers } = await readPapers(host, paths, options, tree, listener);
  const grouped = options.ignoreSources ? papers.map((p) => ({ ...p, source: undefined })) : papers;
  const design = designOf(options);
  const splits = splitsOf(grouped, design, seed);
  const { progress } = listener;
  const experiment = { ...options, taxonomy, language, methods, splits, progress };
  const results = crossValidate(experiment, host.models.shipped);
  const tested = titlesOnly ? ", tested on titles alone" : "";
  return {
    scheme: taxonomy.scheme,
    design: `${describeDesign(grouped, design)}, with seed ${seed}${tested}.`,
    corpus: corpusStatistics(papers, { taxonomy, language }),
    results,
  };
}
