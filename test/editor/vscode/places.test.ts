import assert from "node:assert/strict";
import * as vscode from "vscode";
import { LITERATE_EXTENSIONS } from "../../../server/src/formats/latex/format.ts";
import { acmart, block, NO_PAPERS, TESTING } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { act, diagnostics, found, gone, open, run, show } from "./drive.ts";
import { shown } from "./watch.ts";

/** Like Overleaf Workshop's, it finds a project by the URI's query. */
function virtualFiles(files, query) {
  const textOf = (uri) => {
    const text = uri.query === query ? files[uri.path.replace("/project/", "")] : undefined;
    if (text === undefined) throw vscode.FileSystemError.FileNotFound(uri);
    return text;
  };
  return {
    onDidChangeFile: new vscode.EventEmitter().event,
    ...Object.fromEntries(
      ["writeFile", "createDirectory", "delete", "rename"].map((name) => [name, assert.fail]),
    ),
    watch: () => vscode.Disposable.from(),
    stat: (uri) => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: textOf(uri).length }),
    readFile: (uri) => Buffer.from(textOf(uri)),
    readDirectory: (uri) =>
      uri.path === "/project" ? Object.keys(files).map((name) => [name, vscode.FileType.File]) : [],
  };
}

describe("where a paper may be", () => {
  it("an untitled copy of the sample, from the walkthrough", async () => {
    await run("workbench.action.openWalkthrough", "ccs-lens.ccs-lens#start");
    await until(() =>
      /Walkthrough|Welcome/.test(vscode.window.tabGroups.activeTabGroup.activeTab?.label),
    );
    await run("ccsLens.openSample");
    const paper = await until(() => vscode.window.activeTextEditor?.document);
    assert.ok(paper.isUntitled);
    await act(paper, (await found(paper.uri, "missing-ccs")).range.start, /^Insert/);
    await gone(paper.uri, "missing-ccs");
  });

  it("the second folder of a workspace, with settings of its own", async () => {
    const settings = JSON.stringify({ rules: { "missing-ccs": "error" } });
    const second = await open({ "main.tex": acmart(), ".ccs-lens.json": settings }, 1);
    assert.equal(
      (await found(second.uri, "missing-ccs")).severity,
      vscode.DiagnosticSeverity.Error,
    );
    const first = await open({ "main.tex": acmart() });
    assert.equal(
      (await found(first.uri, "missing-ccs")).severity,
      vscode.DiagnosticSeverity.Warning,
    );
  });

  it("a virtual file system, whose includes come through the client", async () => {
    const query = "user=1&project=2";
    const files = {
      "main.tex": acmart("\\input{ccs}"),
      "ccs.tex": block(TESTING).replace("[500]", "[400]"),
    };
    const provider = vscode.workspace.registerFileSystemProvider(
      "hosted",
      virtualFiles(files, query),
    );
    after(() => provider.dispose());
    const uriOf = (name) => vscode.Uri.from({ scheme: "hosted", path: `/project/${name}`, query });
    await show(uriOf("main.tex"));
    const finding = await found(uriOf("ccs.tex"), "bad-weight");
    const part = await show(uriOf("ccs.tex"));
    await act(part, finding.range.start, /500/);
    assert.equal(part.getText(), block(TESTING));
    await gone(part.uri, "bad-weight");
  });

  it("a literate source", async () => {
    for (const extension of LITERATE_EXTENSIONS) {
      await found((await open({ [`paper.${extension}`]: acmart() })).uri, "missing-ccs");
    }
  });

  for (const [name, text] of Object.entries(NO_PAPERS)) {
    it(`not in ${name}, which shows nothing`, async () => {
      const document = await open({ [name]: text });
      assert.deepEqual(await run("vscode.executeCodeLensProvider", document.uri), []);
      assert.deepEqual(diagnostics(document.uri), []);
      await until(() => !vscode.languages.match(shown.statusItems[0].selector, document));
    });
  }

  it("keeps a log of its work", async () => {
    await open({ "logged.tex": acmart() });
    await run("ccsLens.showLog");
    await until(() =>
      vscode.workspace.textDocuments.some(
        (log) => log.uri.scheme === "output" && /Ranked .*logged\.tex/.test(log.getText()),
      ),
    );
    await run("workbench.action.closePanel");
  });
});
