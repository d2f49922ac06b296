import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CancellationTokenSource, WorkDoneProgress } from "vscode-languageserver-protocol/node";
import { ccsLens } from "../support/command.ts";
import { jsonLines, labPapers } from "../support/corpus.ts";
import { until } from "../support/until.ts";
import { editorOn, has, shareEditors } from "./editor.ts";
import { acmart, labPaper } from "./papers.ts";

const [unseen] = labPapers(1, 99);
const LAB = { "corpus/lab.jsonl": jsonLines(labPapers(30)), "main.tex": labPaper(unseen) };

const knowsTheLab = async (editor) =>
  (await editor.request("overview", "main.tex")).suggested[0].id === unseen.ccs2012[0].id;

async function inTheLab() {
  const editor = await editorOn(LAB);
  await editor.open("main.tex");
  assert.ok(!(await knowsTheLab(editor)));
  return editor;
}

describe("the server's retraining", () => {
  shareEditors();

  it("reports its progress, answers edits meanwhile, switches, goes back, and undoes that", async () => {
    const editor = await inTheLab();
    const steps = [];
    editor.connection.onProgress(WorkDoneProgress.type, "t", (step) => steps.push(step.kind));
    const retrained = editor.request("retrain", "corpus", { workDoneToken: "t" });
    await editor.replace("main.tex", "The body", "A body");
    await editor.diagnostics("main.tex", has("missing-ccs"));
    const { switched, report } = await retrained;
    assert.ok(switched);
    assert.match(report, /before +after/);
    assert.deepEqual([...new Set(steps)], ["begin", "report", "end"]);
    assert.ok(await knowsTheLab(editor));
    await editor.request("useShippedModel");
    assert.ok(!(await knowsTheLab(editor)));
    assert.equal(await editor.request("undoRetrain"), true);
    assert.ok(await knowsTheLab(editor));
  });

  it("leaves the old model in force when it is cancelled", async () => {
    const editor = await inTheLab();
    const source = new CancellationTokenSource();
    editor.connection.onProgress(WorkDoneProgress.type, "c", () => source.cancel());
    const retrained = editor.request("retrain", "corpus", { workDoneToken: "c" }, source.token);
    await assert.rejects(retrained, { code: -32800 });
    assert.equal(await editor.request("undoRetrain"), false);
    assert.ok(!(await knowsTheLab(editor)));
  });

  it("says why a folder is no corpus", async () => {
    const editor = await editorOn({ "papers/main.tex": acmart() });
    await assert.rejects(editor.request("retrain", "papers"), {
      message: /^There is no labelled paper/,
    });
  });

  it("picks up a model of the command line unasked, and outlives its damage and deletion", async () => {
    const editor = await inTheLab();
    const modelFile = join(editor.home, "models", "ccs2012.model");
    const afterwards = async (change) => {
      const runs = editor.modelRuns;
      await change();
      await until(() => editor.modelRuns > runs);
    };
    const train = () =>
      ccsLens(["train", "corpus"], { cwd: editor.folder, env: { CCS_LENS_HOME: editor.home } });
    await afterwards(train);
    assert.ok(await knowsTheLab(editor));
    await afterwards(() => writeFileSync(modelFile, "damaged"));
    assert.match(editor.sent("window/showMessage")[0].message, /ccs2012\.model.*shipped model/);
    await afterwards(train);
    await afterwards(() => rmSync(modelFile));
    assert.ok(!(await knowsTheLab(editor)));
  });
});
