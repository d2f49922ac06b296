import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fingerprint } from "../../../server/src/corpus/duplicates.ts";
import { adaptModel } from "../../../server/src/model/adaptation/adapt.ts";
import { Model, trainModel } from "../../../server/src/model/model.ts";
import { readModelData } from "../../../server/src/model/store/model-file.ts";
import { unseenBy } from "../../../server/src/node/training/examples.ts";
import { commandLine, reportOf } from "../../../server/src/node/training/report.ts";
import { retrain } from "../../../server/src/node/training/retrain.ts";
import { refusalOf, validate } from "../../../server/src/node/training/validation.ts";
import { folderWith } from "../../support/command.ts";
import { jsonLines, labPapers, plainPapers } from "../../support/corpus.ts";
import { THIN_AREAS } from "../../model/abstracts.ts";
import { kitchen } from "../../support/kitchen.ts";
import { shipped } from "../../support/shipped.ts";

describe("the test of a retrained model", () => {
  const base = shipped.model("ccs2012");
  const papers = labPapers(24).map((paper) => ({ ...paper, labels: [paper.ccs2012[0].id] }));
  /** The shipped model, as if these papers were in its corpus. */
  const shippedWith = (corpus) => {
    const data = { ...base.data, trainedOn: Uint32Array.from(corpus, fingerprint) };
    const model = new Model(data, { ...shipped, model: () => model });
    return model;
  };
  const reportAgainst = (model) => {
    const validation = validate(
      { examples: papers, taxonomy: base.taxonomy },
      () => model,
      [{ name: "the shipped model", model }],
      () => {},
    );
    const training = { adapted: true, scheme: "ccs2012", papers: 24, switched: true, validation };
    return reportOf(training, undefined, commandLine(undefined)).join("\n");
  };

  it("leaves out the shipped model's own papers, if enough others remain", () => {
    assert.match(
      reportAgainst(shippedWith(papers.slice(0, 4))),
      /On 20 papers, each scored by a model that did not train on it/,
    );
  });

  it("says so when it has to use them", () => {
    const report = reportAgainst(shippedWith(papers.slice(0, 10)));
    assert.match(report, /On 24 papers, against[^]*was trained on 10 of these papers/);
    assert.doesNotMatch(report, /did not train/);
  });

  it("counts them as seen by a model that is adapted from the shipped one", () => {
    const adapted = adaptModel(shippedWith(papers.slice(0, 10)), []);
    const data = { ...adapted.data, trainedOn: Uint32Array.of(fingerprint(papers[10])) };
    assert.deepEqual(unseenBy(new Model(data, adapted.shipped), papers), papers.slice(11));
  });

  it("counts the model-labelled training papers as seen", () => {
    const [examples, modelLabelled, fresh] = [0, 1, 2].map((part) =>
      ["garden.roses", "cooking.frying", "garden.herbs"].map((id, at) => ({
        ...papers[3 * part + at],
        abstract: THIN_AREAS[part].abstract,
        labels: [id],
      })),
    );
    const set = { taxonomy: kitchen, language: "en", seed: 1, examples, modelLabelled };
    const model = trainModel("default", set, shipped);
    assert.deepEqual(unseenBy(model, [...modelLabelled, ...fresh]), fresh);
  });

  const score = (ndcgAt5, margin) => ({
    papers: 30,
    ndcgAt5,
    intervals: { ndcgAt5: [ndcgAt5 - margin, ndcgAt5 + margin] },
  });

  it("refuses only a loss that is beyond noise", () => {
    const refusalAt = (...gain) =>
      refusalOf({ after: score(0.4, 0.1), gain: score(...gain) }, true);
    assert.deepEqual(
      [refusalAt(-0.05, 0.02), refusalAt(-0.05, 0.06), refusalAt(-0.03, 0.025)],
      ["worse", undefined, undefined],
    );
  });

  it("refuses labels from the wrong rows, but not unusual ones that it can learn", () => {
    const refusalFor = (examples) => {
      const baselines = [{ name: "the shipped model", model: base }];
      const adapt = (some) => adaptModel(base, some);
      const corpus = { examples, taxonomy: base.taxonomy };
      return refusalOf(
        validate(corpus, adapt, baselines, () => {}),
        true,
      );
    };
    const shifted = plainPapers(20).map((paper, at, all) => ({
      ...paper,
      labels: [all[(at + 7) % 20].ccs2012[0].id],
    }));
    assert.deepEqual([refusalFor(shifted), refusalFor(papers)], ["mislabelled", undefined]);
  });
});

describe("a refused model", () => {
  it("is installed on request, with advice in the caller's own commands", async () => {
    const paths = [join(folderWith({ "a.jsonl": jsonLines(plainPapers(20)) }), "a.jsonl")];
    const out = folderWith();
    await retrain({ paths, out, check: false });
    const commands = { useAnyway: "Use It Anyway", undo: "Undo", reset: "Reset" };
    const { switched, path, report, useAnyway } = await retrain(
      { paths, out, method: "santos", keepRefused: true },
      { commands },
    );
    const method = () => readModelData(readFileSync(path), path).method;
    assert.deepEqual([switched, method()], [false, "default"]);
    assert.match(report.at(-1), /is not used.*"Use It Anyway"/);
    assert.match(useAnyway().at(-1), /"Undo" brings it back/);
    assert.equal(method(), "santos");
  });
});
