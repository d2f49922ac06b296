import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { acmart, block, labPaper, RAY_TRACING } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import {
  act,
  found,
  gone,
  open,
  position,
  row,
  rows,
  run,
  show,
  viewed,
  withSetting,
} from "./drive.ts";
import { drawn, page, press, showing } from "./screen.ts";

declare const RUN: { corpus: object[] };

const folder = join(process.env.CCS_LENS_HOME, "feedback");
const stored = () =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));

/** The concepts of the view, with all that it says of them. */
const listed = async () => (await rows("paper")).flatMap(({ concept }) => concept ?? []);
const isA = (kind) => (one) => one.contextValue === kind;

async function clickButton(label, button) {
  await run("ccsLens.paper.focus");
  const line = page.locator(".sidebar .monaco-list-row", { hasText: label }).first();
  const target = line.getByRole("button", { name: button });
  // A row's buttons show under the mouse, and the rows may still be moving.
  await until(async () => {
    await line.hover();
    return target.isVisible();
  });
  await target.click();
}

describe("feedback", () => {
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  it("is not made by inserting, saving, undoing or unticking", async () => {
    const paper = await open({ "main.tex": acmart("", { title: "Tests, Undone" }) });
    await viewed("Tests, Undone");
    const before = await listed();
    await act(paper, (await found(paper.uri, "missing-ccs")).range.start, /^Insert "(?!.*testing)/);
    await row("paper", isA("declared"));
    await paper.save();
    await run("undo");
    await until(async () => !(await rows("paper")).some(isA("declared")));

    const done = run("ccsLens.chooseConcepts");
    const ticks = page.locator(".quick-input-list .monaco-checkbox.checked");
    await ticks.first().click();
    await page.locator(".quick-input-widget .monaco-button", { hasText: "OK" }).click();
    await done;
    assert.deepEqual(stored(), []);
    const supports = (concepts) => new Map(concepts.map(({ id, support }) => [id, support]));
    assert.deepEqual(supports(await listed()), supports(before));
  });

  it("of Never Suggest holds no text, and is taken back in the view", async () => {
    await open({ "main.tex": acmart("", { title: "Tests, Rejected" }) });
    await viewed("Tests, Rejected");
    const { label } = (await row("paper", isA("suggested"))).concept;
    await clickButton(label, "Never Suggest");
    assert.equal((await row("paper", isA("dismissed"))).concept.label, label);
    assert.deepEqual(
      stored().map(({ verdict, text }) => [verdict, text]),
      [["rejected", undefined]],
    );
    await drawn(".sidebar .monaco-list-row", showing(/never suggested/));
    await clickButton(label, "Suggest Again");
    await row("paper", (one) => isA("suggested")(one) && one.concept.label === label);
    assert.deepEqual(stored(), []);
  });

  it("of Keep holds for that paper alone, and is taken back among the actions", async () => {
    const text = acmart(block(RAY_TRACING));
    const paper = await open({ "main.tex": text });
    await act(paper, (await found(paper.uri, "unlikely-concept")).range.start, /^Keep/);
    await gone(paper.uri, "unlikely-concept");
    await found((await open({ "main.tex": text })).uri, "unlikely-concept");
    await show(paper);
    await act(paper, position(paper, "{Comp|uting"), /^Ask about "Ray tracing" again/);
    await found(paper.uri, "unlikely-concept");
  });

  it("with learning on, comes from a save and moves only other papers' percentages", () =>
    withSetting("learnFromChoices", true, async () => {
      const [earlier, , , next] = RUN.corpus;
      const [concept] = earlier.ccs2012;
      const chance = async ({ title }, paper) => {
        await show(paper);
        await viewed(title);
        return (await row("paper", isA("declared"))).concept.support.probability;
      };
      const declaring = async (record) => {
        const paper = await open({ "main.tex": labPaper(record) });
        await run("ccsLens.add", paper.uri.toString(), [{ scheme: "ccs2012", ...concept }]);
        return paper;
      };
      const [saved, other] = [await declaring(earlier), await declaring(next)];
      const [own, others] = [await chance(earlier, saved), await chance(next, other)];
      assert.deepEqual(stored(), []);
      await saved.save();
      await until(async () => (await chance(next, other)) > others);
      assert.equal(await chance(earlier, saved), own);
    }));

  it("of version 1 is listed and erased", async () => {
    const entry = {
      version: 1,
      time: "2026-01-01T00:00:00.000Z",
      paper: "file:///old/main.tex",
      scheme: "ccs2012",
      concept: RAY_TRACING,
      verdict: "rejected",
      text: { title: "An Old Paper", abstract: "", keywords: [] },
    };
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "old.json"), JSON.stringify(entry));
    const done = run("ccsLens.showFeedback");
    const listing = ".quick-input-list .monaco-list-row";
    await drawn(listing, showing(/An Old Paper\s+Never suggest: Ray tracing/));
    await page.locator(listing).click();
    await press("Enter");
    await done;
    assert.deepEqual(stored(), []);
  });
});
