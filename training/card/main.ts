import { predictAll, type TestPrediction } from "../../server/src/evaluate/predictions.ts";
import { scorePredictions } from "../../server/src/evaluate/score.ts";
import { predictOutOfFold } from "../../server/src/model/ensemble/ranker-training.ts";
import { createTrainer } from "../../server/src/model/ensemble/trainer.ts";
import type { Example, TrainingSet } from "../../server/src/model/method.ts";
import { areaOf, SCHEMES, type AcmScheme } from "../../server/src/taxonomy/taxonomy.ts";
import { readPapers, shipped, trainingSetFor } from "../training-sets.ts";
import { measureAdaptation } from "./adaptation.ts";
import { measureOpinions } from "./opinions.ts";
import { predictionsOf, heldOutModels, without } from "./out-of-fold.ts";
import { measureRefusals } from "./refusals.ts";
import { measureSearch } from "./search.ts";

const FEATURES = {
  "the notes' cosines": /^notes\.(?!name)/,
  "labels and synonyms in the text": /^notes\.name/,
  "the authors' linear models": /^authors\.linear/,
  "the authors' votes": /^authors\.votes/,
  "the authors' softmax": /^authors\.softmax/,
  "every feature from the authors": /^authors/,
  "parents, areas and branches": /parent|area|branch|below/,
  priors: /prior/,
};

function print(name: string, figures: object): void {
  console.log(
    name,
    JSON.stringify(figures, (_, value: unknown) =>
      typeof value === "number" ? +value.toFixed(3) : value,
    ),
  );
}

const devOf = (scheme: AcmScheme, data: string): Promise<readonly Example[]> =>
  readPapers(data, scheme === "ccs2012" ? "ccs2012-dev" : "ccs1998-dev", scheme);

function secondLevelShares(predictions: readonly TestPrediction[]): object {
  const shareIn = (side: "declared" | "recommended"): number => {
    const concepts = predictions.flatMap((prediction) => prediction[side]);
    return concepts.filter(({ depth }) => depth === 2).length / concepts.length;
  };
  return { declared: shareIn("declared"), recommended: shareIn("recommended") };
}

async function dev(data: string): Promise<void> {
  for (const scheme of SCHEMES) {
    const model = shipped.model(scheme);
    const papers = await devOf(scheme, data);
    const predictions = predictAll(model, papers, {
      training: (await trainingSetFor(scheme, data)).examples,
    });
    const score = (some: readonly TestPrediction[]): object =>
      scorePredictions(some, model.taxonomy);
    print(scheme, score(predictions));
    print(`${scheme}, titles`, score(predictAll(model, papers, { titlesOnly: true })));
    print(
      `${scheme}, no keywords`,
      score(
        predictAll(
          model,
          papers.map((paper) => ({ ...paper, keywords: [] })),
        ),
      ),
    );
    print(`${scheme}, abstentions`, {
      papers: predictions.filter(({ recommended }) => recommended.length === 0).length,
    });
    if (scheme === "terms") continue;
    print(`${scheme}, share of second-level concepts`, secondLevelShares(predictions));
    print(`${scheme}, opinions`, measureOpinions(papers.map((example) => ({ example, model }))));
    for (const area of model.taxonomy.areas) {
      const inArea = predictions.filter(({ declared }) =>
        declared.some((concept) => areaOf(concept) === area),
      );
      const { papers, ndcgAt5, hitAt5 } = scorePredictions(inArea, model.taxonomy);
      print(`${scheme}, ${area.label}`, { papers, ndcgAt5, hitAt5 });
    }
  }
}

async function adaptation(data: string): Promise<void> {
  print(
    "ccs2012, adapted",
    measureAdaptation(shipped.model("ccs2012"), await devOf("ccs2012", data)),
  );
}

async function refusals(data: string): Promise<void> {
  print(
    "ccs2012, refused",
    measureRefusals(shipped.model("ccs2012"), await devOf("ccs2012", data)),
  );
}

function search(): void {
  for (const half of ["tune", "test"] as const)
    print(`search, ${half}`, measureSearch(shipped.model("ccs2012"), half));
}

function crossValidate(name: string, trainingSet: TrainingSet, inDetail = false): void {
  const trainer = createTrainer(trainingSet);
  const outOfFold = predictOutOfFold(trainer, trainingSet);
  const report = (variant: string, heldOut: ReturnType<typeof heldOutModels>): void => {
    const [whole, title] = (["whole", "title"] as const).map((view) =>
      scorePredictions(predictionsOf(heldOut(view)), trainingSet.taxonomy),
    );
    print(variant, {
      ndcgAt5: whole?.ndcgAt5,
      f: whole?.hierarchicalF ?? whole?.microF,
      titles: title?.ndcgAt5,
    });
  };
  const heldOut = heldOutModels(outOfFold, trainer);
  report(name, heldOut);
  if (!inDetail) return;
  print(`${name}, opinions`, measureOpinions(heldOut("whole")));
  for (const [features, pattern] of Object.entries(FEATURES)) {
    report(
      `${name}, without ${features}`,
      heldOutModels(
        outOfFold.map((prediction) => without(pattern, prediction)),
        trainer,
      ),
    );
  }
}

async function folds(data: string): Promise<void> {
  for (const scheme of SCHEMES) {
    const trainingSet = { ...(await trainingSetFor(scheme, data)), vectors: shipped.vectors };
    crossValidate(scheme, trainingSet, scheme === "ccs2012");
    crossValidate(`${scheme}, without word vectors`, { ...trainingSet, vectors: undefined });
    if (scheme === "terms") continue;
    crossValidate(`${scheme}, without model-labelled papers`, {
      ...trainingSet,
      modelLabelled: [],
    });
    crossValidate(`${scheme}, without either`, {
      ...trainingSet,
      modelLabelled: [],
      vectors: undefined,
    });
  }
}

const PARTS = new Map(Object.entries({ dev, adaptation, refusals, search, folds }));
const [data, part = ""] = process.argv.slice(2);
const measure = PARTS.get(part);
if (!data || !measure) {
  console.error(`usage: npm run models:measure -- DATA_FOLDER ${[...PARTS.keys()].join("|")}`);
  process.exit(2);
}
await measure(data);
