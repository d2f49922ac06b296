import assert from "node:assert/strict";
import { until } from "../support/until.ts";
import { editorOn, has, lacks, shareEditors } from "./editor.ts";
import { acmart, block, RAY_TRACING } from "./papers.ts";

const severityIs = (severity) => (found) => found[0]?.severity === severity;

describe("the server's settings", () => {
  shareEditors();

  it("apply at once, whether the client is asked or tells", async () => {
    const asked = await editorOn();
    await asked.open("main.tex", acmart(block(RAY_TRACING)));
    await asked.diagnostics("main.tex", has("unlikely-concept"));
    asked.settings = { opinions: false };
    await asked.notify("workspace/didChangeConfiguration", { settings: null });
    await asked.diagnostics("main.tex", (found) => found.length === 0);

    const telling = await editorOn({}, { capabilities: {} });
    await telling.open("main.tex", acmart());
    await telling.diagnostics("main.tex", has("missing-ccs"));
    const settings = { ccsLens: { rules: { "missing-ccs": "off" } } };
    await telling.notify("workspace/didChangeConfiguration", { settings });
    await telling.diagnostics("main.tex", lacks("missing-ccs"));
  });

  it("yield to the nearest .ccs-lens.json within the paper's own workspace folder", async () => {
    const rules = (severity) => JSON.stringify({ rules: { "missing-ccs": severity } });
    const files = { ".ccs-lens.json": rules("off"), "one/.ccs-lens.json": rules("error") };
    const settings = { rules: { "missing-ccs": "hint" } };
    const editor = await editorOn(files, { roots: ["one", "two"], settings });
    await editor.open("one/deep/main.tex", acmart());
    await editor.diagnostics("one/deep/main.tex", severityIs(1));
    await editor.open("two/main.tex", acmart());
    await editor.diagnostics("two/main.tex", severityIs(4));
  });

  it("name a broken .ccs-lens.json once, and go on", async () => {
    const editor = await editorOn({ ".ccs-lens.json": "{" });
    await editor.open("main.tex", acmart());
    await editor.diagnostics("main.tex", has("missing-ccs"));
    await editor.replace("main.tex", "The body", "A body");
    await editor.diagnostics("main.tex", has("missing-ccs"));
    assert.deepEqual(
      editor.sent("window/showMessage").map(({ message }) => /is not JSON/.test(message)),
      [true],
    );
  });

  it("ignore a .ccs-lens.json that names a model outside its folder", async () => {
    const editor = await editorOn({
      "paper/.ccs-lens.json": '{"model": "../other"}',
      "other/ccs2012.model": "no model",
    });
    await editor.open("paper/main.tex", acmart());
    await until(() => editor.modelRuns > 0);
    const warnings = editor.sent("window/showMessage").map(({ message }) => message);
    assert.match(warnings.join(), /outside its own folder/);
    assert.doesNotMatch(warnings.join(), /ccs2012\.model/);
  });

  for (const [where, files, settings] of [
    [".ccs-lens.json", { ".ccs-lens.json": '{"model": "own"}' }, {}],
    ["the editor's settings", {}, { model: "own" }],
  ]) {
    it(`ignore a model that ${where} names, in Restricted Mode only`, async () => {
      for (const trusted of [true, false]) {
        const damaged = { ...files, "own/ccs2012.model": "no model" };
        const editor = await editorOn(damaged, { settings, initializationOptions: { trusted } });
        await editor.open("main.tex", acmart());
        await until(() => editor.modelRuns > 0);
        const warnings = editor.sent("window/showMessage").map(({ message }) => message);
        assert.equal(
          warnings.some((text) => /own.ccs2012\.model.*shipped model/.test(text)),
          trusted,
        );
      }
    });
  }
});
