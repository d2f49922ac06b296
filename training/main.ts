import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { fingerprint } from "../server/src/corpus/duplicates.ts";
import { SHIPPED_FOLDER } from "../server/src/node/shipped.ts";
import { DEFAULT_METHOD } from "../server/src/model/methods.ts";
import { trainModel } from "../server/src/model/model.ts";
import { encodeModel } from "../server/src/model/store/model-file.ts";
import { seededRandom } from "../server/src/model/math/random.ts";
import { pack } from "../server/src/model/store/stored.ts";
import { LabelSpace } from "../server/src/model/label-space.ts";
import type { AcmScheme } from "../server/src/taxonomy/taxonomy.ts";
import { distil } from "./distil.ts";
import { readPapers, schemes, shipped, trainingSetFor } from "./training-sets.ts";
import { deriveTaxonomies } from "./taxonomies.ts";
import { tune } from "./tune.ts";

const { values, positionals } = parseArgs({
  options: { only: { type: "string", multiple: true } },
  allowPositionals: true,
});
const [data = ""] = positionals;

/** The 2012 train split is left out, so that its out-of-fold features are not biased by the vectors. */
async function makeWordVectors(): Promise<void> {
  const random = seededRandom(1);
  const space = LabelSpace.in(schemes.ccs2012);
  const modelLabelled = await readPapers(data, "ccs2012-model-labelled", "ccs2012");
  const papers = [...modelLabelled, ...(await readPapers(data, "ccs1998-train", "ccs1998"))];
  const table = await distil(papers, space.concepts, resolve(".cache"), random);
  tune(table, modelLabelled, space, random);
  await writeFile(join(SHIPPED_FOLDER, "word-vectors.bin"), pack(table.stored()));
}

async function makeModel(scheme: AcmScheme): Promise<void> {
  const trainingSet = await trainingSetFor(scheme, data);
  const trained = trainModel(DEFAULT_METHOD, trainingSet, shipped);
  const trainedOn = Uint32Array.from(trainingSet.examples, fingerprint);
  await writeFile(
    join(SHIPPED_FOLDER, `${scheme}.model`),
    encodeModel({ data: { ...trained.data, trainedOn } }),
  );
}

/** Each step reads what the earlier ones wrote. */
const STEPS: Record<string, () => Promise<void>> = {
  taxonomies: () => deriveTaxonomies(data),
  vectors: makeWordVectors,
  ccs2012: () => makeModel("ccs2012"),
  ccs1998: () => makeModel("ccs1998"),
  terms: () => makeModel("terms"),
};

if (!data || values.only?.some((name) => !(name in STEPS))) {
  console.error(`usage: npm run models -- DATA_FOLDER [--only ${Object.keys(STEPS).join("|")}]...`);
  process.exit(2);
}
for (const [name, step] of Object.entries(STEPS)) {
  if (values.only && !values.only.includes(name)) continue;
  console.time(name);
  await step();
  console.timeEnd(name);
}
