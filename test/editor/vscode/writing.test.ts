import assert from "node:assert/strict";
import * as vscode from "vscode";
import {
  acmart,
  block,
  CRYPTOGRAPHY,
  markdown,
  RAY_TRACING,
  TESTING,
  TESTING_AREA,
} from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import {
  act,
  diagnostics,
  found,
  gone,
  open,
  position,
  putCursor,
  run,
  withSetting,
} from "./drive.ts";
import { page } from "./screen.ts";
import { shown } from "./watch.ts";

const lenses = async ({ uri }) =>
  (await run("vscode.executeCodeLensProvider", uri)).map(({ command }) => command);

describe("writing a paper in VS Code", () => {
  it("marks the gap, and one quick fix fills it", async () => {
    const paper = await open({ "main.tex": acmart() });
    const gap = await found(paper.uri, "missing-ccs");
    await act(paper, gap.range.start, /^Insert/);
    assert.match(paper.getText(), new RegExp(String.raw`\\ccsdesc\[500\]\{${TESTING_AREA}~`));
    await gone(paper.uri, "missing-ccs");
  });

  it("links a finding to the rule reference in the package", async () => {
    const paper = await open({ "main.tex": acmart() });
    const { target } = (await found(paper.uri, "missing-ccs")).code;
    const reference = await vscode.workspace.openTextDocument(target.with({ fragment: "" }));
    assert.match(reference.getText(), /missing-ccs/);
  });

  it("shows a problem in an included file that is not open", async () => {
    const badWeight = block(TESTING).replace("[500]", "[400]");
    const paper = await open({ "main.tex": acmart("\\input{ccs}"), "ccs.tex": badWeight });
    const part = vscode.Uri.joinPath(paper.uri, "..", "ccs.tex");
    await found(part, "bad-weight");
  });

  it("explains a concept on hover", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    const at = position(paper, "\\ccsdesc[500]{Soft|");
    const hover = await until(
      async () => (await run("vscode.executeHoverProvider", paper.uri, at))[0],
    );
    assert.match(hover.contents[0].value, /Software verification and validation/);
    assert.ok(!hover.contents[0].isTrusted);
  });

  it("inserts from the code lens, and copies the XML from the next", async () => {
    const paper = await open({ "main.tex": acmart() });
    for (const title of [/^Insert/, /^Copy XML/]) {
      const lens = await until(async () =>
        (await lenses(paper)).find((one) => title.test(one.title)),
      );
      await run(lens.command, ...lens.arguments);
    }
    assert.match(await vscode.env.clipboard.readText(), /^<ccs2012>[^]*<\/ccs2012>\s*$/);
  });

  it("copies the form that the user picks", async () => {
    await open({ "main.tex": acmart(block(TESTING)) });
    await vscode.env.clipboard.writeText("");
    void run("ccsLens.copy");
    const copied = await until(async () => {
      await run("workbench.action.acceptSelectedQuickOpenItem");
      return vscode.env.clipboard.readText();
    });
    assert.match(copied, /^\\begin\{CCSXML\}[^]*\\ccsdesc\[500\]/);
  });

  it("inserts once, and says nothing, when the lens is clicked twice", async () => {
    const paper = await open({ "main.tex": acmart() });
    const messages = shown.messages.length;
    const { command, arguments: args } = await until(async () =>
      (await lenses(paper)).find(({ title }) => title.startsWith("Insert")),
    );
    await page.locator(".codelens-decoration a", { hasText: /^Insert Software/ }).dblclick();
    await until(() => paper.isDirty);
    await run(command, ...args);
    assert.equal(paper.getText().split("<ccs2012>").length, 2);
    assert.deepEqual(shown.messages.slice(messages), []);
    assert.equal(await page.locator(".notification-toast").count(), 0);
  });

  it("writes once on a double click, also into a file that is not open", async () => {
    const quarto = markdown().replace(
      "author:",
      "format: acm-pdf\nmetadata-files: [meta.yml]\nauthor:",
    );
    const meta = `acm-metadata:\n  ccs: |\n${block(TESTING).replace(/^/gm, "    ")}\n`;
    for (const files of [
      { "main.tex": acmart() },
      { "main.tex": acmart("\\input{ccs}"), "ccs.tex": block(TESTING) },
      { "paper.qmd": quarto, "meta.yml": meta },
    ]) {
      const { uri } = await open(files);
      const add = (id) => run("ccsLens.add", uri.toString(), [{ scheme: "ccs2012", id }]);
      await Promise.all([add(CRYPTOGRAPHY), add(CRYPTOGRAPHY), add(RAY_TRACING)]);
      const edited = vscode.Uri.joinPath(uri, "..", Object.keys(files).at(-1));
      const text = (await vscode.workspace.openTextDocument(edited)).getText();
      for (const once of ["<ccs2012>", `>${CRYPTOGRAPHY}<`, `>${RAY_TRACING}<`]) {
        assert.equal(text.split(once).length, 2, text);
      }
    }
  });

  it("reweights and removes a concept by refactoring", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING, CRYPTOGRAPHY)) });
    await act(paper, position(paper, "{Secu|rity"), /low/);
    assert.match(paper.getText(), /significance>100<[^]*\\ccsdesc\[100\]\{Security/);
    await act(paper, position(paper, "{Secu|rity"), /^Remove/);
    assert.doesNotMatch(paper.getText(), /Cryptography/);
  });

  it("applies the certain fixes on Fix All", async () => {
    const right = acmart(block(TESTING));
    const paper = await open({ "main.tex": right.replace("\\end{CCSXML}", "  \\end{CCSXML}") });
    await found(paper.uri, "breaks-build");
    await until(async () => {
      await run("editor.action.fixAll");
      return paper.getText() === right;
    });
  });

  it("checks Markdown", async () => {
    const text = markdown("**CCS Concepts:** Security and privacy → Cryptograpy");
    const paper = await open({ "paper.md": text });
    await act(paper, (await found(paper.uri, "unknown-concept")).range.start, /Cryptography/);
    assert.match(paper.getText(), /→ \**Cryptography/);
  });

  it("applies settings without a restart", async () => {
    const paper = await open({ "main.tex": acmart() });
    await found(paper.uri, "missing-ccs");
    await withSetting("rules", { "missing-ccs": "error" }, () =>
      until(() => diagnostics(paper.uri)[0]?.severity === vscode.DiagnosticSeverity.Error),
    );
    await withSetting("codeLens", false, () =>
      until(async () => (await lenses(paper)).length === 0),
    );
  });

  it("injects XML into VS Code's own LaTeX grammar, so that a comment there is XML's", async () => {
    const paper = await open({ "main.tex": acmart(block(TESTING)) });
    const cursor = position(paper, "<concept_id>1|");
    // Until the grammars have loaded, the line gets LaTeX's comment.
    await until(async () => {
      await putCursor(paper, "<concept_id>1|");
      await run("editor.action.commentLine");
      const commented = await until(() => /^(%|<!--)/.exec(paper.lineAt(cursor.line).text));
      await run("undo");
      await until(() => paper.getText() === acmart(block(TESTING)));
      return commented[0] === "<!--";
    });
  });
});
