import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input-error.ts";
import type { Model, ShippedModels } from "../../model/model.ts";
import { decodeModel } from "../../model/store/model-file.ts";
import { unpack } from "../../model/store/stored.ts";
import type { WordVectors } from "../../model/text/word-vectors.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import { schemes, SHIPPED_FOLDER } from "../shipped.ts";

const opened = new Map<AcmScheme, Model>();
let vectors: WordVectors | undefined;

function readShipped(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${path} cannot be read. Reinstall CCS Lens.`, { cause });
  }
}

/** The models that come with the product, each read when it is first needed. */
export const shipped: ShippedModels = {
  schemes,
  vectors() {
    const path = join(SHIPPED_FOLDER, "word-vectors.bin");
    return (vectors ??= unpack(readShipped(path), path) as WordVectors);
  },
  model(scheme) {
    const path = join(SHIPPED_FOLDER, `${scheme}.model`);
    const model = opened.get(scheme) ?? decodeModel(readShipped(path), path, shipped);
    opened.set(scheme, model);
    return model;
  },
};
