import { GENERAL_TERMS } from "../taxonomy/general-terms.ts";
import type { Crosswalk } from "../taxonomy/schemes.ts";
import { Taxonomy, type AcmScheme, type TaxonomyOutline } from "../taxonomy/taxonomy.ts";
import type { ShippedModels } from "./model.ts";
import { decodeModel } from "./store/model-file.ts";
import { checksumOf, unpack } from "./store/stored.ts";
import type { WordVectors } from "./text/word-vectors.ts";

/** The files of the package's `models` folder. */
export type ShippedFile =
  `${"ccs2012" | "ccs1998" | "crosswalk"}.json` | `${AcmScheme}.model` | "word-vectors.bin";

/**
 * The schemes, word vectors and models that come with the product. Each file is read when it is
 * first needed. If `read` throws, as for a file that is still downloading, the next use reads again.
 */
export function createShipped(read: (name: ShippedFile) => Uint8Array): ShippedModels {
  const cache = new Map<ShippedFile, unknown>();
  function load<Value>(
    name: ShippedFile,
    decode: (bytes: Uint8Array, name: string) => Value,
  ): Value {
    if (!cache.has(name)) cache.set(name, decode(read(name), name));
    return cache.get(name) as Value;
  }
  const json = (bytes: Uint8Array): unknown => JSON.parse(new TextDecoder().decode(bytes));
  const taxonomy = (bytes: Uint8Array): Taxonomy => new Taxonomy(json(bytes) as TaxonomyOutline);

  const shipped: ShippedModels = {
    schemes: {
      get ccs2012() {
        return load("ccs2012.json", taxonomy);
      },
      get ccs1998() {
        return load("ccs1998.json", taxonomy);
      },
      terms: new Taxonomy(GENERAL_TERMS),
      get crosswalk() {
        return load("crosswalk.json", json) as Crosswalk;
      },
    },
    vectors: () =>
      load("word-vectors.bin", (bytes, name) => ({
        ...(unpack(bytes, name) as WordVectors),
        checksum: checksumOf(bytes),
      })),
    model: (scheme) => load(`${scheme}.model`, (bytes, name) => decodeModel(bytes, name, shipped)),
  };
  return shipped;
}
