import { join } from "node:path";
import { nodeHost } from "../server/src/node/host.ts";
import { readExamples } from "../server/src/node/training/examples.ts";
import type { Example, TrainingSet } from "../server/src/model/method.ts";
import { convert } from "../server/src/taxonomy/crosswalk.ts";
import type { AcmScheme } from "../server/src/taxonomy/taxonomy.ts";

const host = nodeHost();
export const { schemes, shipped } = host.models;

export async function readPapers(
  data: string,
  name: string,
  scheme: AcmScheme,
): Promise<readonly Example[]> {
  const { examples, errors } = await readExamples(host, [join(data, "corpus", `${name}.jsonl`)], {
    scheme,
  });
  if (errors.length > 0) throw new Error(errors.join("\n"));
  return examples;
}

/** The model-labelled papers have 2012 concepts. To the General Terms they give only their vocabulary. */
const RELABEL: Record<AcmScheme, (ids: readonly string[]) => readonly string[]> = {
  ccs2012: (ids) => ids,
  ccs1998: (ids) =>
    ids
      .flatMap((id) => schemes.ccs2012.get(id) ?? [])
      .flatMap((concept) => convert({ concept }, "ccs1998", schemes)[0]?.concept.id ?? []),
  terms: () => [],
};

/** What a shipped model learns from. No dev split is in it. */
export async function trainingSetFor(scheme: AcmScheme, data: string): Promise<TrainingSet> {
  const examples = await readPapers(
    data,
    scheme === "ccs2012" ? "ccs2012-train" : "ccs1998-train",
    scheme,
  );
  const trainingSet: TrainingSet = {
    taxonomy: schemes[scheme],
    language: "en",
    seed: 1,
    thorough: true,
    examples,
  };
  const papers = await readPapers(data, "ccs2012-model-labelled", "ccs2012");
  return {
    ...trainingSet,
    modelLabelled: papers.map((paper) => ({ ...paper, labels: RELABEL[scheme](paper.labels) })),
  };
}
