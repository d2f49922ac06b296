import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { until } from "../support/until.ts";
import { editorOn, has, lacks, shareEditors } from "./editor.ts";
import { acmart, block, CRYPTOGRAPHY, RAY_TRACING, TESTING } from "./papers.ts";

const save = (editor) =>
  editor.notify("textDocument/didSave", { textDocument: { uri: editor.uri("main.tex") } });

describe("the server's feedback", () => {
  shareEditors();

  it("stores nothing of an edit or, by default, of a save", async () => {
    const editor = await editorOn({ "main.tex": acmart(block(TESTING, CRYPTOGRAPHY)) });
    await editor.open("main.tex");
    await editor.act("main.tex", "{Security", /^Narrow/);
    await save(editor);
    await editor.act("main.tex", "{Security", /^Remove/);
    assert.deepEqual(await editor.request("feedback"), []);
  });

  it("remembers a choice, and offers to take it back where it was made", async () => {
    const editor = await editorOn({ "main.tex": acmart(block(RAY_TRACING)) });
    await editor.open("main.tex");
    await editor.act("main.tex", "{Computing", /^Keep "Ray tracing"/);
    await editor.diagnostics("main.tex", lacks("unlikely-concept"));
    await editor.act("main.tex", "{Computing", /^Ask about "Ray tracing" again/);
    await editor.diagnostics("main.tex", has("unlikely-concept"));
    assert.deepEqual(await editor.request("feedback"), []);
  });

  it("learns from a save if that is turned on, and is seen and erased", async () => {
    const files = { "main.tex": acmart(block(CRYPTOGRAPHY)) };
    const editor = await editorOn(files, { settings: { learnFromChoices: true } });
    await editor.open("main.tex");
    await save(editor);
    const { id, ...entry } = await until(async () => (await editor.request("feedback"))[0]);
    assert.deepEqual(entry, {
      title: "Finding Flaky Tests",
      accepted: [],
      rejected: [],
      declared: ["Cryptography"],
    });
    assert.deepEqual(readdirSync(editor.folder), ["main.tex"]);
    await editor.request("eraseFeedback", undefined, { ids: [id] });
    assert.deepEqual(await editor.request("feedback"), []);
  });
});
