import assert from "node:assert/strict";
import * as vscode from "vscode";
import { acmart, block, CRYPTOGRAPHY, TESTING, TESTING_AREA } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { open, row, rows, run, viewed } from "./drive.ts";
import { page } from "./screen.ts";
import { shown } from "./watch.ts";

describe("the CCS view", () => {
  it("draws the concepts on the tree, and accepts and removes them", async () => {
    const paper = await open({
      "main.tex": acmart(block(CRYPTOGRAPHY), { title: "Tests, Drawn" }),
    });
    await viewed("Tests, Drawn");
    await run("ccsLens.paper.focus");
    await until(() => shown.views["ccsLens.paper"].view.visible);
    const area = await row("paper", ({ label }) => label === "Security and privacy");
    assert.equal(area.children[0].concept.label, "Cryptography");

    const suggested = await row("paper", ({ contextValue }) => contextValue === "suggested");
    await run("ccsLens.view.accept", suggested);
    assert.ok(paper.getText().includes(`~${suggested.concept.label}}`));
    await row(
      "paper",
      (one) => one.concept?.id === suggested.concept.id && one.contextValue === "declared",
    );

    await run("ccsLens.view.remove", area.children[0]);
    assert.doesNotMatch(paper.getText(), /Cryptography/);
  });

  it("keeps the percentage in sight beside a long label", async () => {
    await open({ "main.tex": acmart(block(TESTING), { title: "Tests, Cut Off" }) });
    await viewed("Tests, Cut Off");
    await run("ccsLens.paper.focus");
    const label = page.locator(".sidebar .monaco-list-row", {
      hasText: "Software testing and deb",
    });
    assert.match(await label.first().innerText(), /^\d+%/);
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
      await row("tree", (one) => one.concept.label === "Cryptography", security),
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
