import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  acmart,
  block,
  CRYPTOGRAPHY,
  NO_PAPERS,
  RAY_TRACING,
  sigAlternate,
  TESTING,
} from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { act, found, open, run, viewed } from "./drive.ts";
import { drawn, page, press, showing } from "./screen.ts";
import { shown } from "./watch.ts";

const ROW = ".quick-input-list .monaco-list-row";
const TICKED = `${ROW}:has(.monaco-checkbox.checked, :checked)`;

/** Opens Choose Concepts, lets `use` work in it, and presses Enter. It gets the ticked rows. */
async function choose(use = () => {}) {
  const done = run("ccsLens.chooseConcepts");
  await use(await drawn(TICKED));
  await press("Enter");
  await done;
}

const leaves = (paper) =>
  [...paper.getText().matchAll(/\\ccsdesc.*~(.*)\}/g)].map(([, leaf]) => leaf);

async function search(query, best) {
  await page.keyboard.type(query);
  await drawn(`${ROW}.focused`, showing(best));
}

const listWith = (count) =>
  until(async () => {
    const query = await page.locator(".quick-input-box input").inputValue();
    return query === "" && (await page.locator(TICKED).count()) === count;
  }, `the list with ${count} ticks`);

describe("Choose Concepts", () => {
  it("ticks the recommended concepts, and writes them as one undoable edit", async () => {
    const paper = await open({ "main.tex": acmart() });
    let ticked;
    await choose((rows) => (ticked = rows));
    assert.ok(ticked.every((text) => /\d+%.*recommended/.test(text)));
    assert.deepEqual(leaves(paper).length, ticked.length);
    assert.ok(leaves(paper).every((leaf) => ticked.some((text) => text.startsWith(leaf))));
    await press("Control+z");
    await until(() => paper.getText() === acmart());
  });

  it("ticks only the paper's own concepts if it has some", async () => {
    const paper = await open({ "main.tex": acmart(block(CRYPTOGRAPHY)) });
    await choose(async (ticked) => {
      await drawn(ROW, showing(/recommended/));
      assert.equal(ticked.length, 1);
    });
    assert.equal(paper.getText(), acmart(block(CRYPTOGRAPHY)));
  });

  it("ticks a search result on Enter, and writes nothing until the list is back", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    await choose(async () => {
      await search("cryptography", /^Cryptography/);
      await press("Enter");
      await listWith(2);
      // Enter may come before the results do.
      await page.keyboard.type("ray tracing\n");
      await listWith(3);
      assert.ok(!paper.isDirty);
    });
    assert.deepEqual(leaves(paper), [
      "Software testing and debugging",
      "Cryptography",
      "Ray tracing",
    ]);
  });

  it("takes the result that is highlighted, or those that are ticked by mouse", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    let highlighted;
    await choose(async () => {
      await search("cryptography", /^Cryptography/);
      await press("ArrowDown");
      [highlighted] = await drawn(`${ROW}.focused`, showing(/^(?!Cryptography)/));
      await press("Enter");
      await listWith(2);
      await page.locator(".quick-input-box input").click();
      await search("rendering", /^Rendering/);
      await page.locator(ROW, { hasText: "Non-photorealistic" }).first().click();
      await press("Enter");
      await listWith(3);
    });
    const [, second, third] = leaves(paper);
    assert.ok(highlighted.startsWith(second));
    assert.equal(third, "Non-photorealistic rendering");
  });

  it("sets a weight with a row's button", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    await choose(async () => {
      await page.locator(TICKED).hover();
      await page.locator(`${TICKED} .codicon-arrow-swap`).click();
      await drawn(TICKED, showing(/medium relevance/));
      await page.locator(".quick-input-box input").click();
    });
    assert.equal(paper.getText(), acmart(block(TESTING)).replaceAll("500", "300"));
  });

  it("keeps a change that was made while it was open", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING, RAY_TRACING)) });
    await choose(async () => {
      await search("cryptography", /^Cryptography/);
      await press("Enter");
      await listWith(3);
      const edit = new vscode.WorkspaceEdit();
      const all = new vscode.Range(0, 0, paper.lineCount, 0);
      edit.replace(paper.uri, all, acmart(block(TESTING)).replaceAll("500", "100"));
      await vscode.workspace.applyEdit(edit);
    });
    assert.deepEqual(leaves(paper), ["Software testing and debugging", "Cryptography"]);
    assert.match(paper.getText(), /\[100\]\{Software/);
  });

  it("does not write into a README, but into the paper of the view, and shows that", async () => {
    const readme = await open({ "README.md": NO_PAPERS["README.md"] });
    await run("ccsLens.chooseConcepts");
    assert.match(shown.messages.at(-1), /^README\.md is not a paper/);
    const paper = await open({ "main.tex": acmart("", { title: "Tests, Beside a README" }) });
    await viewed("Tests, Beside a README");
    await vscode.window.showTextDocument(readme);
    await choose();
    assert.deepEqual([readme.isDirty, paper.isDirty], [false, true]);
    assert.equal(vscode.window.activeTextEditor.document, paper);
  });

  it("writes categories and General Terms for a 1998 class, all in sight", async () => {
    const paper = await open({ "main.tex": sigAlternate() });
    await choose(() => drawn(TICKED, showing(/General Terms/)));
    assert.match(paper.getText(), /\\category\{D\.[^]*\\terms/);
  });
});

describe("an edit in another file", () => {
  const revealed = () =>
    until(() => {
      const document = vscode.window.activeTextEditor?.document;
      return document?.uri.path.endsWith("ccs.tex") && document.isDirty && document;
    }, "the edit in ccs.tex");

  it("is revealed after a command, so that Undo acts on it", async () => {
    await open({ "main.tex": acmart("\\input{ccs}"), "ccs.tex": block(TESTING) });
    await choose(async () => {
      await page.keyboard.type("cryptography\n");
      await listWith(2);
    });
    const part = await revealed();
    await press("Control+z");
    await until(() => part.getText() === block(TESTING));
  });

  it("is revealed after Fix All, so that Save acts on it", async () => {
    const broken = block(TESTING).replace("\\end{CCSXML}", "  \\end{CCSXML}");
    const paper = await open({ "main.tex": acmart("\\input{ccs}"), "ccs.tex": broken });
    await found(vscode.Uri.joinPath(paper.uri, "../ccs.tex"), "breaks-build");
    await until(async () => {
      await run("editor.action.fixAll");
      return vscode.window.activeTextEditor?.document !== paper;
    });
    const part = await revealed();
    await press("Control+s");
    await until(() => !part.isDirty);
    assert.equal(String(await vscode.workspace.fs.readFile(part.uri)), block(TESTING));
  });
});

describe("a quick fix", () => {
  it("names all that it writes", async () => {
    const paper = await open({ "main.tex": sigAlternate() });
    const { title } = await act(
      paper,
      (await found(paper.uri, "missing-ccs")).range.start,
      /^Insert/,
    );
    const terms = /\\terms\{(.*)\}/.exec(paper.getText())[1].split(", ");
    const codes = [...paper.getText().matchAll(/\\category\{(.*?)\}/g)].map(([, code]) => code);
    for (const name of [...codes, ...terms]) assert.ok(title.includes(name), `${name} in ${title}`);
  });
});
