import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { editorOn, has, isClean, lacks, shareEditors } from "./editor.ts";
import {
  acmart,
  block,
  CRYPTOGRAPHY,
  markdown,
  RAY_TRACING,
  sigAlternate,
  TESTING,
  TESTING_AREA,
} from "./papers.ts";

async function editing(text, options = {}, name = "main.tex") {
  const editor = await editorOn({ [name]: text }, options);
  await editor.open(name);
  return editor;
}

async function gapOf(editor, name = "main.tex") {
  const [{ range }] = await editor.diagnostics(name, has("missing-ccs"));
  return editor.documents.get(editor.uri(name)).getText(range);
}

describe("the server's code actions", () => {
  shareEditors();

  it("offer the recommended set and each of the top five, with their edits inside", async () => {
    const editor = await editing(acmart());
    const actions = await editor.actions("main.tex", await gapOf(editor), ["quickfix"]);
    assert.deepEqual(
      actions.map(({ isPreferred }) => isPreferred),
      [true, ...Array(5).fill(false)],
    );
    await editor.apply(actions[0].edit);
    assert.ok(editor.text("main.tex").includes(`\\ccsdesc[500]{${TESTING_AREA}~`));
    await editor.diagnostics("main.tex", isClean);
  });

  it("insert in Markdown and in a 1998 class", async () => {
    for (const [name, text, written] of [
      ["paper.md", markdown(), /CCS Concepts[^]*Software and its engineering/],
      ["old.tex", sigAlternate(), /\\category\{D\.[^]*\\terms/],
    ]) {
      const editor = await editing(text, {}, name);
      await editor.act(name, await gapOf(editor, name), /^Insert the recommended/);
      assert.match(editor.text(name), written);
      await editor.diagnostics(name, lacks("missing-ccs"));
    }
  });

  it("name the document's version where the client can check it", async () => {
    const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
    const editor = await editing(acmart(), { capabilities });
    await editor.replace("main.tex", "The body", "A body");
    const [{ edit }] = await editor.actions("main.tex", await gapOf(editor));
    assert.deepEqual(edit.documentChanges[0].textDocument, {
      uri: editor.uri("main.tex"),
      version: 2,
    });
  });

  it("reweight, widen, narrow, add and remove, and keep the XML in step", async () => {
    const editor = await editing(acmart(block(CRYPTOGRAPHY, TESTING)));
    for (const [at, title, written] of [
      ["{Security", /^Set relevance to low/, /\\ccsdesc\[100\]\{Security/],
      ["{Software and", /^Widen to/, /\\ccsdesc\[500\]\{.*~Software defect analysis\}/],
      [
        "{Software and",
        /^Narrow to "Software testing/,
        /\\ccsdesc\[500\]\{.*~Software testing and/,
      ],
      ["{Software and", /^Add "/, /(\\ccsdesc[^]*){3}/],
      ["<concept_desc>Security", /^Remove/, /^(?![^]*Cryptography)/],
    ]) {
      await editor.act("main.tex", at, title);
      assert.match(editor.text("main.tex"), written);
      await editor.diagnostics("main.tex", isClean);
    }
  });

  it("never widen to an area, and offer nothing in the body", async () => {
    const editor = await editing(acmart(block(CRYPTOGRAPHY)));
    const titles = (await editor.actions("main.tex", "{Security")).map(({ title }) => title);
    assert.ok(titles.some((title) => /^Narrow/.test(title)));
    assert.ok(!titles.some((title) => /^Widen/.test(title)));
    assert.deepEqual(await editor.actions("main.tex", "The body"), []);
  });

  it("apply only certain fixes on source.fixAll", async () => {
    const right = acmart(block(TESTING, CRYPTOGRAPHY));
    const wrong = right
      .replace("\\end{CCSXML}", "  \\end{CCSXML}")
      .replace("~Cryptography}", "~cryptography}");
    const editor = await editing(wrong);
    const [action, ...others] = await editor.actions("main.tex", "", ["source.fixAll"]);
    assert.deepEqual(others, []);
    await editor.apply(action.edit);
    assert.equal(editor.text("main.tex"), right);

    await editor.open("empty.tex", acmart());
    assert.deepEqual(await editor.actions("empty.tex", "", ["source.fixAll"]), []);
  });

  it("show the XML alone to a client that has no clipboard command", async () => {
    const capabilities = { window: { showDocument: { support: true } } };
    const editor = await editing(acmart(block(TESTING)), { capabilities });
    await editor.act("main.tex", "\\ccsdesc", /^Copy the XML/);
    const xml = readFileSync(new URL(editor.sent("window/showDocument")[0].uri), "utf8");
    assert.match(xml, new RegExp(`^<ccs2012>[^]*${TESTING}[^]*</ccs2012>\\s*$`));
  });

  it("name the XML's file, in one short line, to a client that cannot open it", async () => {
    const editor = await editing(acmart(block(TESTING)), { capabilities: { window: {} } });
    await editor.act("main.tex", "\\ccsdesc", /^Copy the XML/);
    const [, path] = /^CCS Lens: The XML is in (.+)$/.exec(
      editor.sent("window/showMessage")[0].message,
    );
    assert.ok(readFileSync(path, "utf8").includes(TESTING));
  });

  for (const [code, title] of [
    ["unlikely-concept", /^Keep/],
    ["missing-concept", /^Never suggest/],
  ]) {
    it(`dismiss ${code} through edits and restarts`, async () => {
      const settings = { learnFromChoices: false };
      const first = await editing(acmart(block(RAY_TRACING)), { settings });
      const { message } = (await first.diagnostics("main.tex", has(code))).find(
        (one) => one.code === code,
      );
      const concept = /".*?"/.exec(message)[0];
      const isGone = (found) =>
        !found.some((one) => one.code === code && one.message.includes(concept));
      await first.act("main.tex", "\\ccsdesc", title);
      await first.diagnostics("main.tex", isGone);
      await first.quit();

      const second = await editorOn({}, { folder: first.folder, home: first.home, settings });
      await second.open("main.tex", acmart(block(RAY_TRACING), { title: "Mending Flaky Tests" }));
      const actions = await second.actions("main.tex", "\\ccsdesc");
      assert.ok(isGone(actions.flatMap(({ diagnostics = [] }) => diagnostics)));
      await second.open("other.tex", acmart(block(RAY_TRACING)));
      await second.diagnostics("other.tex", (found) => !isGone(found));
    });
  }
});

describe("the server's code lens and commands", () => {
  shareEditors();
  const lenses = (editor) => editor.ask("textDocument/codeLens", "main.tex");
  const declare = (editor, ...chosen) =>
    editor.execute({ command: "ccsLens.declare", arguments: [editor.uri("main.tex"), chosen] });

  it("insert where the declaration belongs, then show above it", async () => {
    const editor = await editing(acmart());
    const [insert] = await lenses(editor);
    await editor.execute(insert.command);
    const [copy] = await lenses(editor);
    assert.equal(copy.command.title, "Copy XML");
    assert.deepEqual(copy.range.start, editor.position("main.tex", "\\begin{CCSXML}"));
    await editor.execute(insert.command);
    assert.equal(editor.sent("workspace/applyEdit").length, 1);
  });

  it("say why nothing is inserted into a paper with no text", async () => {
    const editor = await editing(
      "\\documentclass{acmart}\n\\begin{document}\n\\maketitle\n\\end{document}\n",
    );
    const command = { command: "ccsLens.insertRecommended", arguments: [editor.uri("main.tex")] };
    await assert.rejects(editor.execute(command), /write a title or an abstract/);
  });

  it("keep the bytes of what stays declared", async () => {
    const kept = block(TESTING).replace("\\ccsdesc[500]", "% ours\n\\ccsdesc [500]");
    const editor = await editing(acmart(kept));
    await declare(
      editor,
      { scheme: "ccs2012", id: TESTING, weight: 500 },
      { scheme: "ccs2012", id: CRYPTOGRAPHY },
    );
    assert.match(
      editor.text("main.tex"),
      /% ours\n\\ccsdesc \[500\][^]*\\ccsdesc\[300\]\{Security/,
    );
    await editor.diagnostics("main.tex", isClean);
  });

  it("treat a template's sample as nothing declared, and replace it", async () => {
    const sample = String.raw`\ccsdesc[500]{Software and its engineering~General programming languages}
\ccsdesc[300]{Social and professional topics~History of programming languages}`;
    const editor = await editing(acmart(sample));
    assert.deepEqual((await editor.request("overview", "main.tex")).declared, []);
    await declare(editor, { scheme: "ccs2012", id: TESTING, weight: 500 });
    assert.doesNotMatch(editor.text("main.tex"), /programming languages/);
    await editor.diagnostics("main.tex", isClean);
  });
});
