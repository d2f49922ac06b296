import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { acmart, block, CRYPTOGRAPHY, labPaper, markdown } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { open, project, run, viewed, withSetting } from "./drive.ts";
import { page } from "./screen.ts";
import { withDialogAnswer, shown } from "./watch.ts";

declare const RUN: { pdf: string; corpus: object[]; concepts: object[] };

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
    assert.match(await vscode.env.clipboard.readText(), /^Dear authors,[^]*Cryptography/);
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
    assert.match(await report("ccs-review"), /\| 0 +\| 1 .*main\.tex\n\| 1 +\| 0 .*1\.pdf/);
  });

  it("is in the Explorer's menu for every format, and takes a multiple selection", async () => {
    const files = { "one.qmd": markdown(), "two.Rnw": acmart(), "unselected.tex": acmart() };
    const folder = await project(files);
    await run("revealInExplorer", vscode.Uri.joinPath(folder, "one.qmd"));
    const file = (name) => page.locator(".explorer-item", { hasText: name });
    await file("one.qmd").waitFor();
    await file("two.Rnw").click({ modifiers: ["ControlOrMeta"] });
    await file("two.Rnw").click({ button: "right" });
    // A menu ignores the mouse for a moment after it opens.
    await page.getByRole("menuitem", { name: "Review Paper" }).hover();
    await page.keyboard.press("Enter");
    const text = await report("ccs-review");
    assert.deepEqual(
      Object.keys(files).map((name) => text.includes(name)),
      [true, true, false],
    );
  });

  it("names the cause when a file cannot be read", async () => {
    await run("ccsLens.reviewPaper", vscode.Uri.joinPath(await project({ "a.pdf": "" }), "a.pdf"));
    assert.match(shown.messages.at(-1), /a\.pdf: The file is empty/);
  });
});

describe("Retrain from a Local Corpus", () => {
  const [unseen, ...others] = RUN.corpus;
  const corpusOf = (records) => ({
    "lab.jsonl": records.map((one) => JSON.stringify(one)).join("\n"),
  });
  const corpus = corpusOf(others);
  const goBack = () =>
    withDialogAnswer(
      "showQuickPick",
      ([first]) => first,
      () => run("ccsLens.useShippedModel"),
    );
  const retrain = async (files = corpus) => {
    const folder = await project(files);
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
    await goBack();
    await until(() => !knowsTheLab());
    assert.equal(shown.messages.at(-1), "CCS Lens now uses the shipped model.");
  });

  it("does not claim a switch while a setting names another model", async () => {
    const { fsPath } = await project({ "README.txt": "" });
    await withSetting("model", fsPath, async () => {
      await retrain();
      assert.match(shown.messages.at(-1), /retrained model.*not used here: ccsLens\.model names/);
      await goBack();
      assert.match(shown.messages.at(-1), /shipped model.*not used here: ccsLens\.model names/);
    });
  });

  it("refuses a model that is clearly worse, and installs it on Use It Anyway", async () => {
    /** One paper on each project, whose name alone tells its concept. */
    const round = (number) =>
      RUN.concepts.map((ccs2012, at) => {
        const name = `quokka${String.fromCharCode(97 + at)}x`;
        const abstract = `We present the ${name} software system, in round ${number}.`;
        return { title: `The ${name} system, part ${number}`, abstract, keywords: [name], ccs2012 };
      });
    await retrain(corpusOf([1, 2, 3].flatMap(round)));
    await retrain(corpusOf(round(4)));
    await until(async () => /is not used.*"Use It Anyway"/.test(await report("ccs-training")));
    await page.locator(".notification-toast .monaco-button", { hasText: "Use It Anyway" }).click();
    await until(async () => /"CCS Lens: Undo Last Retraining"/.test(await report("ccs-training")));
    assert.doesNotMatch(await report("ccs-training"), /ccs-lens train/);
    await until(() => shown.messages.at(-1) === "CCS Lens now uses the retrained model.");
    await goBack();
  });

  it("has a button in the walkthrough, which says what it gains", async () => {
    const step = page.locator(".getting-started-step", { hasText: "+0.04" });
    // VS Code shows its own walkthrough until it has loaded those of the extensions.
    await until(async () => {
      await run("workbench.action.openWalkthrough", "ccs-lens.ccs-lens#start");
      return step.count();
    });
    await step.click();
    let asked;
    await withDialogAnswer(
      "showOpenDialog",
      () => void (asked = true),
      async () => {
        await step.getByText("Retrain from a Local Corpus").click();
        await until(() => asked);
      },
    );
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
