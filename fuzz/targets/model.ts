import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { shipped } from "../../test/support/shipped.ts";
import { InputError } from "../../server/src/input-error.ts";
import { adaptModel } from "../../server/src/model/adaptation/adapt.ts";
import { decodeModel, encodeModel } from "../../server/src/model/store/model-file.ts";
import { kitchenModel, titled } from "../../test/support/kitchen.ts";

const TEXT = titled("Prune the roses, and knead the dough");

export const words = [
  "null",
  "[]",
  "{}",
  "-1",
  "1e9",
  "Uint8Array",
  "Float32Array",
  "ccs2012",
  "__proto__",
];

export function seeds() {
  const models = ["default", "santos", "langie", "question-domain"].map((method) =>
    kitchenModel(2, method),
  );
  const adapted = adaptModel(models[0], [{ ...TEXT, id: "", labels: ["garden.herbs"] }]);
  return [...models, adapted].map(encodeModel);
}

/** The checksum is mended first, or nothing but the checksum would be tried. */
export function fuzz(bytes) {
  const file = Buffer.from(bytes);
  if (file.length >= 16) file.writeUInt32LE(crc32(file.subarray(16)), 12);
  try {
    const model = decodeModel(file, "fuzzed.model", shipped);
    for (const { probability } of [...model.rank(TEXT).suggestions, ...model.search("rye", 3)]) {
      assert.ok(probability >= 0 && probability <= 1, `probability ${probability}`);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
