import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { editorOn, has, isClean, shareEditors } from "./editor.ts";
import { acmart, block, CRYPTOGRAPHY, markdown, RAY_TRACING, TESTING } from "./papers.ts";

const RESOLVING = {
  textDocument: { codeAction: { dataSupport: true, resolveSupport: { properties: ["edit"] } } },
};

async function editing(files, options = {}) {
  const editor = await editorOn(files, options);
  const [root] = Object.keys(files);
  await editor.open(root);
  const run = (command, ...ids) =>
    editor.execute({
      command: `ccsLens.${command}`,
      arguments: [editor.uri(root), ids.map((id) => ({ scheme: "ccs2012", id }))],
    });
  return { editor, run };
}

const count = (text, part) => text.split(part).length - 1;

describe("the server's edits", () => {
  shareEditors();

  for (const [name, text, written] of [
    ["main.tex", acmart(), "\\begin{CCSXML}"],
    ["paper.md", markdown(), "CCS Concepts"],
  ]) {
    it(`insert once into ${name} on a double click`, async () => {
      const { editor, run } = await editing({ [name]: text });
      await Promise.allSettled([run("insertRecommended"), run("insertRecommended")]);
      assert.equal(editor.sent("workspace/applyEdit").length, 1);
      assert.equal(count(editor.text(name), written), 1);
    });
  }

  it("wait for a change that arrives after the reply, in a part that was not open", async () => {
    const files = { "main.tex": acmart("\\input{ccs}"), "ccs.tex": block(TESTING) };
    const { editor, run } = await editing(files);
    let applied;
    editor.onApplyEdit = (edit) => {
      applied = new Promise((resolve) => setTimeout(resolve, 100)).then(() => editor.apply(edit));
      return { applied: true };
    };
    await Promise.all([CRYPTOGRAPHY, CRYPTOGRAPHY, RAY_TRACING].map((id) => run("add", id)));
    await applied;
    assert.equal(count(editor.text("ccs.tex"), "\\ccsdesc"), 3);
    assert.equal(count(editor.text("ccs.tex"), "<concept>"), 3);
    await editor.diagnostics("ccs.tex", isClean);
  });

  it("stop until a file is saved, if the editor does not share its changes", async () => {
    const files = { "main.tex": acmart("\\input{ccs}"), "ccs.tex": block(TESTING) };
    const { editor, run } = await editing(files);
    editor.onApplyEdit = () => ({ applied: true });
    await run("add", CRYPTOGRAPHY);
    await assert.rejects(run("add", CRYPTOGRAPHY), /last change to ccs\.tex is not saved/);
    await editor.open("ccs.tex");
    assert.equal((await editor.act("ccs.tex", "\\ccsdesc", /^Set relevance/)).edit, undefined);

    // The user undoes the change, and saves.
    writeFileSync(join(editor.folder, "ccs.tex"), files["ccs.tex"]);
    const changes = [{ uri: editor.uri("ccs.tex"), type: 2 }];
    await editor.notify("workspace/didChangeWatchedFiles", { changes });
    editor.onApplyEdit = editor.apply;
    await run("add", CRYPTOGRAPHY);
    assert.equal(count(editor.text("ccs.tex"), "\\ccsdesc"), 2);
  });

  it("go on after an undo, and after an edit that the editor refused", async () => {
    const { editor, run } = await editing({ "main.tex": acmart() });
    editor.onApplyEdit = () => ({ applied: false });
    await assert.rejects(run("add", TESTING), /refused the edit/);
    editor.onApplyEdit = editor.apply;
    await run("add", TESTING);
    await run("add", TESTING);
    await editor.replace("main.tex", editor.text("main.tex"), acmart());
    await run("add", TESTING);
    assert.equal(count(editor.text("main.tex"), "\\ccsdesc"), 1);
  });

  it("say why a command's edit does not pass the guard", async () => {
    const { editor, run } = await editing({ "main.tex": acmart("\\input{ccs}") });
    await assert.rejects(run("add", TESTING), /Nothing was changed\. .*"ccs"/);
    assert.deepEqual(editor.sent("workspace/applyEdit"), []);
  });

  it("say why a quick fix does not pass the guard, and carry no edit", async () => {
    const printed = "\\input{ccs}\n\\ccsdesc[500]{Security and privacy~Cryptography}";
    const { editor } = await editing({ "main.tex": acmart(printed) });
    const action = await editor.act("main.tex", "\\ccsdesc", /XML/);
    assert.equal(action.edit, undefined);
    assert.match(editor.sent("window/showMessage")[0].message, /Nothing was changed\. .*"ccs"/);
  });

  it("are checked only when an action is picked, if the client can resolve it", async () => {
    const { editor } = await editing({ "main.tex": acmart() }, { capabilities: RESOLVING });
    const resolve = (action) => editor.connection.sendRequest("codeAction/resolve", action);
    const [insert] = await editor.actions("main.tex", await gap(editor), ["quickfix"]);
    assert.equal(insert.edit, undefined);
    await editor.apply((await resolve(insert)).edit);
    await editor.diagnostics("main.tex", isClean);

    const again = await resolve(insert);
    assert.equal(again.edit, undefined);
    await editor.execute(again.command);
    assert.match(editor.sent("window/showMessage")[0].message, /The paper has changed/);
  });
});

async function gap(editor) {
  const [{ range }] = await editor.diagnostics("main.tex", has("missing-ccs"));
  return editor.documents.get(editor.uri("main.tex")).getText(range);
}
