import assert from "node:assert/strict";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { until } from "../support/until.ts";
import { editorOn, has, isClean, lacks, shareEditors } from "./editor.ts";
import { acmart, block, markdown, NO_PAPERS, RAY_TRACING, TESTING } from "./papers.ts";

const BAD_WEIGHT = block(TESTING).replace("[500]", "[400]");
const PULLING = {
  textDocument: { diagnostic: {} },
  workspace: { diagnostics: { refreshSupport: true } },
};
const pull = async (editor, name) => (await editor.ask("textDocument/diagnostic", name)).items;

describe("the server's diagnostics", () => {
  shareEditors();

  it("follow incremental edits, at exact ranges past astral characters and CRLF", async () => {
    const editor = await editorOn();
    await editor.open("main.tex", acmart(`% 🙂\n${block(TESTING)}`).replaceAll("\n", "\r\n"));
    await editor.diagnostics("main.tex", isClean);
    await editor.replace("main.tex", "\\ccsdesc[500]", "\\relax{🙂}\\ccsdesc[400]");
    const found = await editor.diagnostics("main.tex", has("bad-weight"));
    const { range, source, codeDescription } = found.find(({ code }) => code === "bad-weight");
    assert.equal(editor.documents.get(editor.uri("main.tex")).getText(range), "400");
    assert.equal(source, "ccs-lens");
    assert.match(codeDescription.href, /rules\.md#L\d+-bad-weight$/);
  });

  it("are pushed for a part that is not open, and cleared with their paper", async () => {
    const editor = await editorOn({ "main.tex": acmart("\\input{ccs}"), "ccs.tex": BAD_WEIGHT });
    await editor.open("main.tex");
    await editor.diagnostics("ccs.tex", has("bad-weight"));
    await editor.close("main.tex");
    await editor.diagnostics("ccs.tex", (found) => found.length === 0);
  });

  it("count an unsaved part, until it is closed unsaved", async () => {
    const editor = await editorOn({
      "main.tex": acmart("\\input{front/ccs}"),
      "front/ccs.tex": "",
    });
    await editor.open("main.tex");
    await editor.diagnostics("main.tex", has("missing-ccs"));
    await editor.open("front/ccs.tex", block(TESTING));
    await editor.diagnostics("main.tex", lacks("missing-ccs"));
    await editor.close("front/ccs.tex");
    await editor.diagnostics("main.tex", has("missing-ccs"));
  });

  it("keep the editor's own spelling of a URI", async () => {
    const editor = await editorOn({
      "a (1)/main.tex": acmart("\\input{ccs}"),
      "a (1)/ccs.tex": "",
    });
    assert.match(editor.uri("a (1)/ccs.tex"), /\(1\)/);
    await editor.open("a (1)/ccs.tex", BAD_WEIGHT);
    await editor.diagnostics("a (1)/ccs.tex", has("bad-weight"));
  });

  it("are pulled, and never also pushed, for an open document", async () => {
    const files = { "main.tex": acmart("\\input{ccs}"), "ccs.tex": BAD_WEIGHT };
    const editor = await editorOn(files, { capabilities: PULLING });
    assert.ok(editor.initialized.capabilities.diagnosticProvider);
    await editor.open("main.tex");
    assert.deepEqual(await pull(editor, "main.tex"), []);
    await editor.diagnostics("ccs.tex", has("bad-weight"));
    await editor.open("ccs.tex");
    assert.ok(has("bad-weight")(await pull(editor, "ccs.tex")));
    await editor.diagnostics("ccs.tex", (found) => found.length === 0);
  });

  it("give the certain findings before the model has run, and opinions after", async () => {
    const editor = await editorOn({}, { capabilities: PULLING });
    await editor.open("main.tex", acmart(`  ${block(RAY_TRACING)}`.replace("\\end", "  \\end")));
    assert.ok(has("breaks-build")(await pull(editor, "main.tex")));
    assert.equal(editor.modelRuns, 0);
    await until(() => editor.sent("workspace/diagnostic/refresh").length > 0);
    assert.ok(has("unlikely-concept")(await pull(editor, "main.tex")));
    assert.equal(editor.modelRuns, 1);
  });

  it("run the model only when the text that it reads has changed", async () => {
    const editor = await editorOn();
    await editor.open("main.tex", acmart(block(TESTING)));
    await until(() => editor.modelRuns === 1);
    for (const letter of "abc") {
      await editor.replace("main.tex", "The body", `The body${letter}`);
      await editor.request("overview", "main.tex");
    }
    assert.equal(editor.modelRuns, 1);
    await editor.replace("main.tex", "We find", "We quickly find");
    await until(() => editor.modelRuns === 2);
  });

  it("show nothing in a format that we do not read, which no command edits", async () => {
    const editor = await editorOn();
    await editor.open("main.org", markdown());
    assert.deepEqual(await editor.diagnostics("main.org"), []);
    const insert = { command: "ccsLens.insertRecommended", arguments: [editor.uri("main.org")] };
    await assert.rejects(editor.execute(insert), /does not read Org files/);
  });

  it("show nothing, and run no model, for what is not a paper", async () => {
    const editor = await editorOn(NO_PAPERS);
    for (const name of Object.keys(NO_PAPERS)) {
      await editor.open(name);
      assert.deepEqual(await editor.diagnostics(name), []);
      assert.deepEqual(await editor.ask("textDocument/codeLens", name), []);
      assert.deepEqual(await editor.actions(name, ""), []);
      assert.equal(await editor.request("overview", name), null);
    }
    assert.equal(editor.modelRuns, 0);
    await editor.open("main.tex", acmart());
    await editor.request("overview", "main.tex");
    assert.equal(editor.modelRuns, 1);
  });

  it("follow a part that changes on disk, or vanishes", async () => {
    const editor = await editorOn({
      "main.tex": acmart("\\input{ccs}"),
      "ccs.tex": block(TESTING),
    });
    const changes = [{ uri: editor.uri("ccs.tex"), type: 2 }];
    await editor.open("main.tex");
    await editor.diagnostics("main.tex", isClean);
    writeFileSync(join(editor.folder, "ccs.tex"), BAD_WEIGHT);
    await editor.notify("workspace/didChangeWatchedFiles", { changes });
    await editor.diagnostics("ccs.tex", has("bad-weight"));
    rmSync(editor.folder, { recursive: true });
    await editor.notify("workspace/didChangeWatchedFiles", { changes });
    await editor.diagnostics("main.tex", has("missing-ccs"));
    await editor.diagnostics("ccs.tex", (found) => found.length === 0);
  });

  it("read nothing outside the workspace, by a path or by a link", async () => {
    const main = acmart("\\input{../outside}\\input{link}");
    const editor = await editorOn(
      { "in/main.tex": main, "outside.tex": block(TESTING) },
      { roots: ["in"] },
    );
    symlinkSync(join(editor.folder, "outside.tex"), join(editor.folder, "in/link.tex"));
    await editor.open("in/main.tex");
    await editor.diagnostics("in/main.tex", has("missing-ccs"));

    await editor.open("outside.tex");
    await editor.replace("in/main.tex", "The body", "A body");
    await editor.diagnostics("in/main.tex", has("missing-ccs"));
  });

  it("find the root of a lone part, and read nothing above a lone root", async () => {
    const files = {
      "one/main.tex": acmart("\\input{front/ccs}"),
      "one/front/ccs.tex": BAD_WEIGHT,
      "two/main.tex": acmart("\\input{../one/front/ccs}"),
    };
    const editor = await editorOn(files, { roots: [] });
    await editor.open("one/front/ccs.tex");
    await editor.diagnostics("one/front/ccs.tex", has("bad-weight"));
    await editor.open("two/main.tex");
    await editor.diagnostics("two/main.tex", has("missing-ccs"));
  });

  it("work on an untitled document", async () => {
    const editor = await editorOn();
    await editor.open("untitled:Untitled-1", acmart());
    await editor.diagnostics("untitled:Untitled-1", has("missing-ccs"));
  });

  it("read a virtual file through the client, once, with the URI's query", async () => {
    const [main, part] = ["main", "ccs"].map(
      (name) => `hosted://site/paper/${name}.tex?project%3D1`,
    );
    const editor = await editorOn({}, { initializationOptions: { servesFiles: true } });
    const asked = [];
    editor.connection.onRequest("ccsLens/listFolder", () => [main, part]);
    editor.connection.onRequest("ccsLens/readFile", ({ uri }) => {
      asked.push(uri);
      return uri === part ? Buffer.from(BAD_WEIGHT, "latin1").toString("base64") : null;
    });
    await editor.open(main, acmart("\\input{ccs}"));
    await editor.diagnostics(part, has("bad-weight"));
    await editor.replace(main, "The body", "A body");
    await editor.diagnostics(main);
    assert.equal(asked.filter((uri) => uri === part).length, 1);
  });
});
