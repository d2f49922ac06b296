import type { Classifier } from "../../../server/src/model/method.ts";
import { DEFAULT_METHOD } from "../../../server/src/model/methods.ts";
import { Model } from "../../../server/src/model/model.ts";
import { createShipped, type ShippedFile } from "../../../server/src/model/shipped.ts";
import type { Models } from "../../../server/src/service/ports.ts";
import type { AcmScheme } from "../../../server/src/taxonomy/taxonomy.ts";
import type { ShippedFiles } from "../host/downloads.ts";

const files = new Map<ShippedFile, Uint8Array>();
const shipped = createShipped((name) => files.get(name) ?? new Uint8Array());

/** The schemes whose models were asked for a prediction before they had arrived. */
export const missingModels = new Set<AcmScheme>();

/** The build puts a model's even bytes before its odd ones, which compresses better. */
function unshuffled(bytes: Uint8Array): Uint8Array {
  const half = Math.ceil(bytes.length / 2);
  return bytes.map((_, at) => bytes[(at >> 1) + (at % 2) * half] ?? 0);
}

export async function addFiles(all: ShippedFiles): Promise<void> {
  for (const [name, blob] of all) {
    if (files.has(name)) continue;
    const bytes = new Uint8Array(await blob.arrayBuffer());
    files.set(name, name.endsWith(".model") ? unshuffled(bytes) : bytes);
  }
}

/** Takes the place of a model until it arrives. It abstains, so checks and search by name still work. */
function placeholder(scheme: AcmScheme): Model {
  const classifier: Classifier = {
    predict() {
      missingModels.add(scheme);
      const probabilities = new Float32Array(shipped.schemes[scheme].concepts.length);
      return { probabilities, abstention: "The model has not been downloaded yet." };
    },
  };
  return new Model(
    { taxonomy: scheme, language: "en", method: DEFAULT_METHOD },
    shipped,
    classifier,
  );
}

/** Only the shipped models: a page can reach no folder of the user's. */
export const models: Models = {
  shipped,
  schemes: shipped.schemes,
  schemesIn: () => [],
  get: (scheme: AcmScheme) =>
    files.has(`${scheme}.model`) ? shipped.model(scheme) : placeholder(scheme),
};
