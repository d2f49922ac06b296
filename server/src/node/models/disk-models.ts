import { existsSync } from "node:fs";
import { InputError } from "../../input-error.ts";
import type { Model, ShippedModels } from "../../model/model.ts";
import { decodeModel } from "../../model/store/model-file.ts";
import { NewerFormatError } from "../../model/store/stored.ts";
import type { Models } from "../../service/ports.ts";
import type { Scheme } from "../../taxonomy/taxonomy.ts";
import { readFileUpTo } from "../files/disk.ts";
import { homeFolder } from "../files/home.ts";
import { modelPath, schemesIn, stampOf } from "./model-folder.ts";

const LARGEST_MODEL_MB = 1024;

/** The models in the user's folders, over the shipped ones. A file is read again only when it changes. */
export function diskModels(shipped: ShippedModels): Models {
  const cache = new Map<string, { stamp: string; model: Model }>();

  function find(scheme: Scheme, folder: string): Model | undefined {
    const path = modelPath(folder, scheme);
    const stamp = stampOf(path);
    if (cache.get(path)?.stamp !== stamp) cache.delete(path);
    if (!stamp) return undefined;
    const model =
      cache.get(path)?.model ?? decodeModel(readFileUpTo(path, LARGEST_MODEL_MB), path, shipped);
    const actual = model.taxonomy.scheme;
    if (actual !== scheme) {
      throw new InputError(`${path} is a model of ${actual}. Rename it to ${actual}.model.`);
    }
    cache.set(path, { stamp, model });
    return model;
  }

  function retrained(scheme: Scheme): Model | undefined {
    try {
      return find(scheme, homeFolder("models"));
    } catch (cause) {
      if (!(cause instanceof InputError) || cause instanceof NewerFormatError) throw cause;
      const advice = `"ccs-lens train --reset" goes back to the shipped model.`;
      throw new InputError(`${cause.message} ${advice}`, { cause });
    }
  }

  function named(scheme: Scheme, folder: string): Model | undefined {
    if (schemesIn(folder).length > 0) return find(scheme, folder);
    const reason = existsSync(folder) ? "is not a folder with a model in it" : "does not exist";
    throw new InputError(`${folder} ${reason}. "ccs-lens train --out" makes a model folder.`);
  }

  function get(scheme: Scheme, folder?: string): Model {
    const own = folder === undefined ? retrained(scheme) : named(scheme, folder);
    if (own) return own;
    if (scheme === "custom") throw new InputError("No model of your own taxonomy was given.");
    return shipped.model(scheme);
  }

  return { schemes: shipped.schemes, shipped, get, schemesIn };
}
