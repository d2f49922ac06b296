import { fingerprint } from "../../corpus/duplicates.ts";
import { InputError } from "../../input-error.ts";
import { adaptModel } from "../../model/adaptation/adapt.ts";
import type { Language } from "../../model/text/languages.ts";
import { DEFAULT_METHOD, methodNamed } from "../../model/methods.ts";
import { trainModel, type Model } from "../../model/model.ts";
import { encodeModel } from "../../model/store/model-file.ts";
import type { AcmScheme, Scheme } from "../../taxonomy/taxonomy.ts";
import { homeFolder } from "../files/home.ts";
import { checkReplaceable } from "../models/install.ts";
import { schemesIn } from "../models/model-folder.ts";
import type { Host } from "../../service/ports.ts";
import { readExamples, type Examples, type Listener } from "./examples.ts";
import { readTaxonomy } from "./taxonomy-file.ts";
import {
  refusalOf,
  SEED,
  validate,
  type Baseline,
  type Refusal,
  type Validation,
} from "./validation.ts";

/** The options of `ccs-lens train`. */
export interface RetrainRequest {
  readonly paths: readonly string[];
  /** The model folder; without it, the user's own. */
  readonly out?: string;
  readonly scheme?: AcmScheme;
  readonly method?: string;
  readonly fromScratch?: boolean;
  /** The path of a user's own tree. */
  readonly taxonomy?: string;
  /** The column of a corpus file that holds the labels. */
  readonly column?: string;
  readonly language?: Language;
  /** Whether to validate the model first. The default is true. */
  readonly check?: boolean;
  /** Whether to finish a model that is refused, so that the user can still choose it. */
  readonly keepRefused?: boolean;
}

export interface Training {
  readonly scheme: Scheme;
  readonly method: string;
  /** Whether it builds on the shipped model. */
  readonly adapted: boolean;
  readonly papers: number;
  readonly validation?: Validation;
  /** Why the test spoke against it, if it did. */
  readonly refusal?: Refusal;
  /** Whether it was written. */
  readonly switched: boolean;
  /** Whether it takes the place of an earlier model file, which is kept. */
  readonly replaced: boolean;
}

export interface Trained {
  readonly training: Training;
  /** The model file to write, if any. */
  readonly bytes?: Uint8Array;
  /** With `keepRefused`, the file of a model that is not to be written. */
  readonly refused?: Uint8Array;
}

/** The shares of the progress bar at which reading and validation end. */
const [READ, VALIDATED] = [0.15, 0.7];
/** The number of papers is not known in advance. At this many, reading shows as half done. */
const TYPICAL_PAPERS = 200;

async function readCorpus(
  host: Host,
  request: RetrainRequest,
  listener: Listener,
): Promise<Examples> {
  const { paths, scheme, taxonomy: file, column, language, check = true } = request;
  const taxonomy = file === undefined ? undefined : await readTaxonomy(file, language);
  const progress = (papers: number): void => {
    listener.progress((READ * papers) / (papers + TYPICAL_PAPERS), "Reading papers");
  };
  const corpus = await readExamples(host, paths, { scheme, taxonomy, column, progress });
  const { examples, skips, errors } = corpus;
  listener.skipped({ skips, errors });
  if (examples.length > (check ? 1 : 0)) return corpus;
  const reason = errors[0] ?? skips[0]?.message;
  const tooFew =
    examples.length === 0
      ? "There is no labelled paper to train on."
      : "One paper is too few to both train and test on.";
  throw new InputError(reason ? `${tooFew} ${reason}` : tooFew);
}

/** Does all of a retrain except the writing. */
export async function train(
  host: Host,
  request: RetrainRequest,
  listener: Listener,
): Promise<Trained> {
  const { out, method = DEFAULT_METHOD, language = "en", check = true } = request;
  // Refuse a misspelt method before the corpus is read.
  methodNamed(method);
  const corpus = await readCorpus(host, request, listener);
  const { taxonomy, examples } = corpus;
  const { scheme } = taxonomy;
  const folder = out ?? homeFolder("models");
  checkReplaceable(folder, taxonomy);

  const { shipped } = host.models;
  const base = scheme === "custom" ? undefined : shipped.model(scheme);
  const adapted =
    !!base && !request.fromScratch && method === DEFAULT_METHOD && language === base.data.language;
  const fit = (some: typeof examples, progress: (done: number) => void): Model =>
    adapted
      ? adaptModel(base, some, progress)
      : trainModel(method, { taxonomy, language, examples: some, seed: SEED, progress }, shipped);
  const stage = (from: number, to: number, label: string) => (done: number) => {
    listener.progress(from + (to - from) * done, label);
  };

  const earlier = earlierModel(host, folder, scheme);
  const baselines: Baseline[] = [];
  if (earlier) baselines.push({ name: "the earlier model", model: earlier });
  if (base) baselines.push({ name: "the shipped model", model: base });
  const testing = stage(READ, VALIDATED, "Testing on held-out papers");
  const validation = check ? validate(corpus, fit, baselines, testing) : undefined;

  // A model from scratch in a folder of its own replaces nothing, so it is always written.
  const replaces = adapted || !!earlier || out === undefined;
  const refusal = replaces && validation ? refusalOf(validation, adapted) : undefined;
  const switched = !refusal;
  const replaced = switched && schemesIn(folder).includes(scheme);
  const papers = examples.length;
  const training = { scheme, method, adapted, papers, validation, refusal, switched, replaced };
  const finish = (): Uint8Array => {
    listener.progress(VALIDATED, "Training");
    const { data } = fit(examples, stage(VALIDATED, 1, "Training"));
    return encodeModel({ data: { ...data, trainedOn: Uint32Array.from(examples, fingerprint) } });
  };
  if (switched) return { training, bytes: finish() };
  // A script goes on to use --out as --model, so a new folder gets the shipped model.
  const isNew = out !== undefined && schemesIn(out).length === 0;
  return {
    training,
    bytes: isNew && base ? encodeModel(adaptModel(base, [])) : undefined,
    refused: request.keepRefused ? finish() : undefined,
  };
}

/** The model that would be replaced, unless it cannot be opened. */
function earlierModel({ models }: Host, folder: string, scheme: Scheme): Model | undefined {
  try {
    return schemesIn(folder).includes(scheme) ? models.get(scheme, folder) : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
