import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { acmart, block, CRYPTOGRAPHY, labPaper } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { open, project, run, viewed } from "./drive.ts";
import { withDialogAnswer, shown } from "./watch.ts";

declare const RUN: { pdf: string; corpus: object[] };

const report = (scheme) =>
  until(() => {
    const document = vscode.window.activeTextEditor?.document;
    return document?.uri.scheme === scheme && document.getText();
  });

describe("Review Paper", () => {
  it("reports on the open paper, and copies the comment", async () => {
    await open({ "main.tex": acmart(block(CRYPTOGRAPHY)) });
    await run("ccsLens.reviewPaper");
    assert.match(await report("ccs-review"), /\| yes .*Cryptography/);
    await run("ccsLens.copyComment");
    assert.match(await vscode.env.clipboard.readText(), /^CCS concepts:.*Cryptography/);
  });

  it("takes a PDF from the explorer", async () => {
    const folder = await project({ "paper.pdf": readFileSync(RUN.pdf) });
    await run("ccsLens.reviewPaper", vscode.Uri.joinPath(folder, "paper.pdf"));
    assert.match(await report("ccs-review"), /# Finding Flaky Tests[^]*\| yes .*Cryptography/);
  });

  it("takes a folder from the explorer", async () => {
    await run(
      "ccsLens.reviewPaper",
      await project({ "1.pdf": readFileSync(RUN.pdf), "2/main.tex": acmart() }),
    );
    assert.match(await report("ccs-review"), /\| 1 +\| 0 .*1\.pdf\n\| 0 +\| 1 .*main\.tex/);
  });

  it("names the cause when a file cannot be read", async () => {
    await run("ccsLens.reviewPaper", vscode.Uri.joinPath(await project({ "a.pdf": "" }), "a.pdf"));
    assert.match(shown.messages.at(-1), /a\.pdf: The file is empty/);
  });
});

describe("Retrain from a Local Corpus", () => {
  const [unseen, ...others] = RUN.corpus;
  const corpus = { "lab.jsonl": others.map((record) => JSON.stringify(record)).join("\n") };
  const retrain = async () => {
    const folder = await project(corpus);
    await withDialogAnswer(
      "showOpenDialog",
      () => [folder],
      () => run("ccsLens.retrain"),
    );
  };
  const isRecommended = (nodes) =>
    nodes.some(
      ({ concept, children }) =>
        (concept?.id === unseen.ccs2012[0].id && concept.recommended) || isRecommended(children),
    );
  const knowsTheLab = () => isRecommended(shown.views["ccsLens.paper"].provider.getChildren());

  it("switches the open paper to the new model, and back", async () => {
    await open({ "main.tex": labPaper(unseen) });
    await viewed(unseen.title);
    assert.ok(!knowsTheLab());
    await retrain();
    assert.match(await report("ccs-training"), /before +after/);
    await until(knowsTheLab);
    await run("ccsLens.undoRetrain");
    await until(() => !knowsTheLab());
    await run("ccsLens.undoRetrain");
    await until(knowsTheLab);
    await withDialogAnswer(
      "showQuickPick",
      ([first]) => first,
      () => run("ccsLens.useShippedModel"),
    );
    await until(() => !knowsTheLab());
  });

  it("shows progress, and stops quietly on Cancel", async () => {
    const source = new vscode.CancellationTokenSource();
    const messages = shown.messages.length;
    const cancelOnProgress = (_, task) => task({ report: () => source.cancel() }, source.token);
    await withDialogAnswer("withProgress", cancelOnProgress, retrain);
    assert.ok(source.token.isCancellationRequested);
    assert.deepEqual(shown.messages.slice(messages), []);
  });
});
