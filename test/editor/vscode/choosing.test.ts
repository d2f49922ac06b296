import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  acmart,
  block,
  CRYPTOGRAPHY,
  sigAlternate,
  TESTING,
  TESTING_AREA,
} from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { open, run, viewed } from "./drive.ts";
import { withDialogAnswer, shown } from "./watch.ts";

/** Opens Choose Concepts, lets `use` work in it, and presses Enter. */
async function choose(use = () => {}) {
  shown.pickers.length = 0;
  const done = run("ccsLens.chooseConcepts");
  await use(await until(() => shown.pickers.find((picker) => picker.wasShown)));
  let closed = false;
  void done.then(() => (closed = true));
  await until(async () => {
    await run("workbench.action.acceptSelectedQuickOpenItem");
    return closed;
  });
}

async function rows(view, parent?) {
  const children = (await shown.views[`ccsLens.${view}`].provider.getChildren(parent)) ?? [];
  const below = view === "tree" ? [] : await Promise.all(children.map((row) => rows(view, row)));
  return [...children, ...below.flat()];
}

const row = (view, test, parent?) => until(async () => (await rows(view, parent)).find(test));

describe("Choose Concepts", () => {
  it("ticks the recommended concepts, and writes them as one undoable edit", async () => {
    const paper = await open({ "main.tex": acmart() });
    let ticked;
    await choose((picker) => {
      ticked = picker.selectedItems.map(({ label }) => label);
      assert.match(picker.selectedItems[0].description, /\d+%.*recommended/);
    });
    const written = [...paper.getText().matchAll(/\\ccsdesc.*~(.*)\}/g)].map(([, leaf]) => leaf);
    assert.deepEqual(written.sort(), ticked.sort());
    await run("undo");
    await until(() => paper.getText() === acmart());
  });

  it("searches the whole tree, keeps the ticks meanwhile, and sets a weight", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    await choose(async (picker) => {
      assert.match(picker.selectedItems[0].description, /declared/);
      picker.value = "cryptography";
      const item = await until(() => picker.items.find(({ label }) => label === "Cryptography"));
      let drawn = [];
      picker.onDidChangeSelection((ticked) => (drawn = ticked));
      picker.pressButton({ item, button: item.buttons[0] });
      assert.match(item.description, /low relevance/);
      await until(() => drawn.includes(item));
    });
    assert.match(paper.getText(), /\\ccsdesc\[100\]\{Security and privacy~Cryptography\}/);
    assert.match(paper.getText(), /\\ccsdesc\[500\]\{.*~Software testing and debugging\}/);
  });

  it("writes categories and General Terms for a 1998 class", async () => {
    const paper = await open({ "main.tex": sigAlternate() });
    await choose();
    assert.match(paper.getText(), /\\category\{D\.[^]*\\terms/);
  });
});

describe("the CCS view", () => {
  it("draws the concepts on the tree, and accepts and removes them", async () => {
    const paper = await open({
      "main.tex": acmart(block(CRYPTOGRAPHY), { title: "Tests, Drawn" }),
    });
    await viewed("Tests, Drawn");
    await run("ccsLens.paper.focus");
    await until(() => shown.views["ccsLens.paper"].view.visible);
    const area = await row("paper", ({ label }) => label === "Security and privacy");
    assert.equal(area.children[0].label, "Cryptography");

    const suggested = await row("paper", ({ contextValue }) => contextValue === "suggested");
    await run("ccsLens.view.accept", suggested);
    assert.ok(paper.getText().includes(`~${suggested.label}}`));
    await row("paper", (one) => one.label === suggested.label && one.contextValue === "declared");

    await run("ccsLens.view.remove", area.children[0]);
    assert.doesNotMatch(paper.getText(), /Cryptography/);
  });

  it("drops a rejected suggestion, until its feedback is erased", async () => {
    await open({ "main.tex": acmart("", { title: "Tests, Rejected" }) });
    await viewed("Tests, Rejected");
    const rejected = await row("paper", ({ contextValue }) => contextValue === "suggested");
    const isBack = async () =>
      (await rows("paper")).some((one) => one.concept?.id === rejected.concept.id);
    await run("ccsLens.view.reject", rejected);
    await until(async () => !(await isBack()));

    let listed;
    await withDialogAnswer(
      "showQuickPick",
      (items) => (listed = items),
      () => run("ccsLens.showFeedback"),
    );
    assert.ok(
      listed.find(({ label }) => label === "Tests, Rejected").detail.includes(rejected.label),
    );
    await until(isBack);
    await run("ccsLens.showFeedback");
    assert.match(shown.messages.at(-1), /no feedback/);
  });

  it("lists similar papers with what they declared", async () => {
    await open({ "main.tex": acmart("", { title: "Tests, Compared" }) });
    await viewed("Tests, Compared");
    const [similar] = await rows("similar");
    assert.ok(similar.children.length > 0 && similar.children.every(({ concept }) => concept));
  });

  it("browses the whole tree, and adds from it", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING), { title: "Tests, Browsed" }) });
    await viewed("Tests, Browsed");
    const areas = await rows("tree");
    assert.equal(areas.length, 13);
    assert.equal(areas.find(({ label }) => label === TESTING_AREA).contextValue, undefined);
    const security = areas.find(({ label }) => label === "Security and privacy");
    await run(
      "ccsLens.view.accept",
      await row("tree", (one) => one.label === "Cryptography", security),
    );
    assert.ok(paper.getText().includes(`<concept_id>${CRYPTOGRAPHY}<`));
  });

  it("counts the concepts in the language status", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING, CRYPTOGRAPHY)) });
    const [item] = shown.statusItems;
    await until(
      () => /2 CCS concepts/.test(item.text) && vscode.languages.match(item.selector, paper),
    );
  });
});
