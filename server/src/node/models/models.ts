import { existsSync } from "node:fs";
import { InputError } from "../../input-error.ts";
import type { Model } from "../../model/model.ts";
import { decodeModel } from "../../model/store/model-file.ts";
import type { Scheme } from "../../taxonomy/taxonomy.ts";
import { readBytes } from "../files/disk.ts";
import { homeFolder } from "../files/home.ts";
import { diskFeedback } from "./feedback.ts";
import { folderStamp, modelPath, schemesIn, stampOf } from "./model-folder.ts";
import { shipped } from "./shipped-models.ts";

const LARGEST_MODEL_MB = 1024;
const WATCH_MILLISECONDS = 1000;

const opened = new Map<string, { stamp: string; model: Model }>();

/** The model of this scheme in a folder, if it has one. The file is read again only when it changes. */
export function modelIn(folder: string, scheme: Scheme): Model | undefined {
  const path = modelPath(folder, scheme);
  const stamp = stampOf(path);
  if (opened.get(path)?.stamp !== stamp) opened.delete(path);
  if (!stamp) return undefined;
  const model =
    opened.get(path)?.model ?? decodeModel(readBytes(path, LARGEST_MODEL_MB), path, shipped);
  if (model.taxonomy.scheme !== scheme) {
    throw new InputError(
      `${path} is a model of ${model.taxonomy.scheme}. Give it its own name back.`,
    );
  }
  opened.set(path, { stamp, model });
  return model;
}

function retrained(scheme: Scheme): Model | undefined {
  try {
    return modelIn(homeFolder("models"), scheme);
  } catch (cause) {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(
      `${cause.message} "ccs-lens train --reset" goes back to the shipped model.`,
      { cause },
    );
  }
}

function named(folder: string, scheme: Scheme): Model | undefined {
  if (schemesIn(folder).length > 0) return modelIn(folder, scheme);
  const fault = existsSync(folder) ? "is not a folder with a model in it" : "does not exist";
  throw new InputError(`${folder} ${fault}. "ccs-lens train --out" makes a model folder.`);
}

/** The model in `folder` or, with none named, the user's retrained one; else the shipped one. */
export function trainedModel(scheme: Scheme, folder?: string): Model {
  const own = folder === undefined ? retrained(scheme) : named(folder, scheme);
  if (own) return own;
  if (scheme === "custom") throw new InputError("No model of your own taxonomy was given.");
  return shipped.model(scheme);
}

/** `custom` for a folder with a user's own tree, which is then what to use unless told otherwise. */
export function ownScheme(folder: string | undefined): "custom" | undefined {
  return folder !== undefined && schemesIn(folder).includes("custom") ? "custom" : undefined;
}

/**
 * Calls `changed` when the feedback, the user's retrained models or those in `folders()` change, in
 * any process. It polls, because the folders may not exist yet. Gives the function that stops it.
 */
export function watchModels(folders: () => readonly string[], changed: () => void): () => void {
  const feedback = diskFeedback();
  const look = (): unknown[] => {
    try {
      return [feedback.list(), ...[homeFolder("models"), ...folders()].map(folderStamp)];
    } catch {
      // Whoever next asks for a model is told what is wrong.
      return [];
    }
  };
  let seen = look();
  const timer = setInterval(() => {
    const [before, now] = [seen, (seen = look())];
    if (now.length !== before.length || now.some((part, at) => part !== before[at])) changed();
  }, WATCH_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
  };
}
