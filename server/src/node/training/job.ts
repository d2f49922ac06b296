import { existsSync } from "node:fs";
import { fingerprint } from "../../corpus/duplicates.ts";
import { InputError } from "../../input-error.ts";
import { adaptModel } from "../../model/adaptation/adapt.ts";
import type { Language } from "../../model/text/languages.ts";
import { DEFAULT_METHOD, methodNamed } from "../../model/methods.ts";
import { Model, trainModel } from "../../model/model.ts";
import { encodeModel } from "../../model/store/model-file.ts";
import type { AcmScheme, Scheme } from "../../taxonomy/taxonomy.ts";
import { homeFolder } from "../files/home.ts";
import { checkReplaceable } from "../models/install.ts";
import { modelPath, schemesIn } from "../models/model-folder.ts";
import { diskModels } from "../models/disk-models.ts";
import { shipped } from "../shipped.ts";
import { readExamples, type Examples, type Listener } from "./examples.ts";
import { readTaxonomy } from "./taxonomy-file.ts";
import {
  isWorse,
  validate,
  SEED,
  type Train,
  type Baseline,
  type Validation,
} from "./validation.ts";

/** What `ccs-lens train` is told. */
export interface RetrainRequest {
  readonly paths: readonly string[];
  /** The model folder; without it, the user's own. */
  readonly out?: string;
  readonly scheme?: AcmScheme;
  readonly method?: string;
  readonly fromScratch?: boolean;
  /** The path of a user's own tree. */
  readonly taxonomy?: string;
  readonly language?: Language;
  /** Whether to try the model first, as is done unless this is false. */
  readonly check?: boolean;
}

export interface Training {
  readonly scheme: Scheme;
  readonly method: string;
  /** Whether it builds on the shipped model. */
  readonly adapted: boolean;
  readonly papers: number;
  readonly validation?: Validation;
  /** False if it did worse than the model that it would replace. */
  readonly switched: boolean;
  /** Whether it takes the place of an earlier model file, which is kept. */
  readonly replaced: boolean;
}

/** The shares of the progress bar at which reading and the trial end. */
const [READ, VALIDATED] = [0.15, 0.7];
/** How many papers there are is not known beforehand. At this many, reading shows as half done. */
const TYPICAL_PAPERS = 200;

/** Does all of a retrain but the writing. Gives the bytes of the model file, if one is due. */
export async function train(
  request: RetrainRequest,
  { progress, skipped }: Listener,
): Promise<{ training: Training; bytes?: Uint8Array }> {
  const { out, method = DEFAULT_METHOD, language = "en", check = true } = request;
  // A misspelt method should not wait for the corpus to be read.
  methodNamed(method);
  const corpus = await readExamples(request.paths, {
    scheme: request.scheme,
    taxonomy:
      request.taxonomy === undefined ? undefined : await readTaxonomy(request.taxonomy, language),
    progress(papers) {
      progress((READ * papers) / (papers + TYPICAL_PAPERS), "Reading papers");
    },
  });
  const { taxonomy, examples, skips, errors } = corpus;
  skipped({ skips, errors });
  refuseTooFew(corpus, check);

  const { scheme } = taxonomy;
  const base = scheme === "custom" ? undefined : shipped.model(scheme);
  const adapted =
    !!base && !request.fromScratch && method === DEFAULT_METHOD && language === base.data.language;
  const learn: Train = (some, progress) =>
    adapted
      ? adaptModel(base, some, shipped, progress)
      : trainModel(method, { taxonomy, language, examples: some, seed: SEED, progress }, shipped);

  const folder = out ?? homeFolder("models");
  checkReplaceable(folder, taxonomy);
  const earlier = earlierModel(folder, scheme);
  const baselines: Baseline[] = [];
  if (earlier) baselines.push({ name: "the earlier model", model: earlier });
  if (base) baselines.push({ name: "the shipped model", model: base });
  const stage = (from: number, to: number, label: string) => (done: number) => {
    progress(from + (to - from) * done, label);
  };
  const validation = check
    ? validate(corpus, learn, baselines, stage(READ, VALIDATED, "Trying it on held-out papers"))
    : undefined;

  // A model from scratch in a folder of its own replaces nothing: it is what was asked for.
  const replaces = adapted || !!earlier || out === undefined;
  const switched = !(replaces && validation && isWorse(validation));
  const replaced = switched && existsSync(modelPath(folder, scheme));
  const training = {
    scheme,
    method,
    adapted,
    papers: examples.length,
    validation,
    switched,
    replaced,
  };
  if (!switched) {
    // A script goes on to use --out as --model, so a new folder gets the model that won.
    const isNew = out !== undefined && schemesIn(out).length === 0;
    return {
      training,
      bytes: isNew && base ? encodeModel(adaptModel(base, [], shipped)) : undefined,
    };
  }
  progress(VALIDATED, "Training");
  const { data } = learn(examples, stage(VALIDATED, 1, "Training"));
  const trainedOn = Uint32Array.from(examples, fingerprint);
  return { training, bytes: encodeModel(new Model({ ...data, trainedOn }, shipped)) };
}

function refuseTooFew({ examples, skips, errors }: Examples, check: boolean): void {
  if (examples.length > (check ? 1 : 0)) return;
  const first = errors[0] ?? skips[0]?.message;
  const few =
    examples.length === 0
      ? "There is no labelled paper to train on."
      : "One paper is too few to both train and test on.";
  throw new InputError(first ? `${few} ${first}` : few);
}

/** The model that would be replaced, unless it cannot be opened. */
function earlierModel(folder: string, scheme: Scheme): Model | undefined {
  try {
    return diskModels(shipped).find(scheme, folder);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
