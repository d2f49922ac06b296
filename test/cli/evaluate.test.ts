import assert from "node:assert/strict";
import { join } from "node:path";
import { diskFeedback } from "../../server/src/node/models/feedback.ts";
import { compareMethods } from "../../server/src/node/training/evaluation.ts";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { jsonLines, labPapers, plainPapers } from "../support/corpus.ts";
import { nodeHost } from "../../server/src/node/host.ts";
import { shipped } from "../support/shipped.ts";

const papers = labPapers(30).map((paper, at) => ({ ...paper, source: `lab-${at % 5}` }));
const plain = plainPapers(20);
const cwd = folderWith({ "lab.jsonl": jsonLines(papers), "plain.jsonl": jsonLines(plain) });
const run = (line, options = {}) => ccsLens(line.split(" "), { cwd, ...options });
const evaluate = (line, options = {}) => run(`evaluate lab.jsonl ${line}`, options);

describe("ccs-lens evaluate", () => {
  it("scores what suggest prints", async () => {
    const [result] = (await run("evaluate plain.jsonl --trained-on lab.jsonl --format json")).json;
    const { json } = await run("suggest plain.jsonl --format json");
    const key = ({ id }) => id.split(".").at(-1);
    const hits = json.filter((line, at) => key(line.suggestions[0]) === key(plain[at].ccs2012[0]));
    assert.deepEqual([result.method, result.scheme, result.papers], ["default", "ccs2012", 20]);
    assert.equal(result.precisionAt1, hits.length / 20);
    assert.ok(result.areaF > 0.5 && result.rareRecallAt10 > 0.5);
  });

  it("counts like skips, and names each if asked", async () => {
    const bare = labPapers(40, 100).map((paper) => ({ ...paper, ccs2012: [] }));
    const input = jsonLines([...plain, ...bare, plain[0]]);
    const told = async (line) => (await run(line, { input })).stderr.trimEnd().split("\n");
    assert.deepEqual((await told("evaluate -")).slice(4), [
      "-:25 is skipped: it has no labels.",
      "And 35 more where it has no labels. --list-skipped names each.",
      "-:61 is skipped: it is a duplicate of -:1.",
    ]);
    assert.equal((await told("evaluate - --list-skipped")).length, 41);
  });

  it("takes no notice of feedback", async () => {
    const env = { CCS_LENS_HOME: folderWith() };
    const ownEnv = process.env;
    process.env = { ...ownEnv, ...env };
    for (const text of papers) {
      const [paper, concept] = [`file:///${text.id}.tex`, text.ccs2012[0].id];
      diskFeedback().record({ paper, scheme: "ccs2012", concept, verdict: "declared", text });
    }
    process.env = ownEnv;
    const differs = async (line) => (await run(line, { env })).stdout !== (await run(line)).stdout;
    assert.equal(await differs("suggest lab.jsonl"), true);
    assert.equal(await differs("evaluate lab.jsonl"), false);
  });

  it("scores a model that train made, on the papers that are new to it", async () => {
    const out = join(folderWith(), "model");
    await ccsLens(["train", "lab.jsonl", "--method", "langie", "--out", out], { cwd });
    const score = async (records) => {
      const args = ["evaluate", "-", "--model", out, "--format", "json"];
      return (await ccsLens(args, { input: jsonLines(records) })).json[0];
    };
    const mixed = await score(labPapers(10, 26));
    assert.deepEqual([mixed.method, mixed.papers, mixed.hierarchicalF], ["langie", 6, 1]);
    assert.match(mixed.design, /Left out: 4 papers/);
    assert.match((await score(papers)).design, /the figures are too high/);
  });

  it("compares methods in a table, and says how", async () => {
    const { stdout, status } = await evaluate("--folds 3 --method santos --method nb --seed 7");
    assert.equal(status, 0);
    assert.match(stdout, /^Scheme: .*\n\nMain figures\nMethod +nDCG@5[^]*\nCorpus\n/);
    assert.match(stdout, /Papers: 30 from 5 sources/);
    assert.match(stdout, /3-fold cross-validation, by source, with seed 7/);
    assert.match(stdout, /Level 1 \(n = 30\)\nMethod +F .*\nsantos +1\.000 ±0\.000/);
    assert.match(stdout, /Gain over santos\n.*\nnb /);
  });

  for (const [options, request, design, tested] of [
    ["--holdout 20%", { holdout: 0.2 }, /Holdout of 20%, by source/, 6],
    [
      "--leave-one-out --ignore-sources",
      { leaveOneOut: true, ignoreSources: true },
      /Leave-one-out, by paper/,
      30,
    ],
    ["--bootstrap 20", { bootstrap: 20 }, /20-round bootstrap, by source/, 30],
    [
      "--sample 15 --folds 2 --titles-only",
      { sample: 15, folds: 2, titlesOnly: true },
      /2-fold .* titles alone/,
      15,
    ],
  ]) {
    it(`${options} gives the same figures each time`, async () => {
      const [printed] = (await evaluate(`${options} --method langie --format json`)).json;
      assert.match(printed.design, design);
      assert.equal(printed.papers, tested);
      const { results, ...common } = await compareMethods(
        nodeHost(shipped),
        [join(cwd, "lab.jsonl")],
        { ...request, method: ["langie"], seed: 1 },
        { progress() {}, skipped() {} },
      );
      const rounded = (_, value) => (typeof value === "number" ? +value.toFixed(4) : value);
      assert.deepEqual(printed, JSON.parse(JSON.stringify({ ...results[0], ...common }, rounded)));
    });
  }

  it("writes a page of charts for a user's own tree, whose labels stay text", async () => {
    const labels = ["Secrets", "Tools <img src=x", "Wires"];
    const records = papers.map((paper, at) => ({ ...paper, labels: [labels[at % 3]] }));
    const own = folderWith({ "lab.jsonl": jsonLines(records), "tree.txt": labels.join("\n") });
    const line = "--taxonomy tree.txt --method santos --method langie --format html";
    const { stdout } = await evaluate(line, { cwd: own });
    assert.deepEqual(
      [...stdout.matchAll(/<figcaption>(.*?)</g)].map(([, caption]) => caption),
      ["Methods side by side", "F by level", "F by area", "Calibration", "Learning curve"],
    );
    assert.match(stdout, /Tools &#60;img/);
    assert.doesNotMatch(stdout, /<img|<script|<link/);
  });

  for (const [options, why] of [
    ["--method santos --method svn", /"svn" is not a known part/],
    ["--folds 31", /needs 31 labelled papers or more; found 30/],
    ["--folds 3 --holdout 0.2", /cannot be used with/],
    ["--folds 3 --model .", /cannot be used with/],
    ["--holdout 20", /between 0 and 1/],
    ["--scheme ccs1998", /No paper/],
  ]) {
    it(`refuses ${options}`, async () => {
      const { status, stdout, stderr } = await evaluate(options);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, why);
    });
  }
});
