import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { InputError } from "../../../server/src/input-error.ts";
import { readPaper } from "../../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../../server/src/paper/file-graph.ts";
import {
  BLOCK,
  CCSDESC,
  choice,
  edited,
  filesOf,
  labelsOf,
  paperWith,
  read,
  tex,
  uriOf,
} from "../../support/latex.ts";

describe("a paper in several files", () => {
  for (const [front, name] of [
    [tex`\input{ccs}`, "ccs.tex"],
    [tex`\input ccs.tex`, "ccs.tex"],
    [tex`\include{./front/ccs}`, "front/ccs.tex"],
    [tex`\input{"our ccs.inc"}`, "our ccs.inc"],
    [tex`\def\input@path{{a/}{front/}}\input{ccs}`, "front/ccs.tex"],
    [tex`\subfile{front/ccs}`, "front/ccs.tex"],
    [tex`\import{front/}{ccs}`, "front/ccs.tex"],
    [tex`\def\dir{front}\input{\dir/ccs}`, "front/ccs.tex"],
    [
      tex`\newcommand{\part}[1]{\ifdefined\x\input{../#1}\else\input{a/b/#1}\fi}\part{ccs}`,
      "a/b/ccs.tex",
    ],
  ]) {
    it(`is read through ${front}, from either end`, async () => {
      const files = { "main.tex": paperWith(front), [name]: BLOCK };
      for (const opened of Object.keys(files)) {
        const paper = await read(files, opened);
        assert.equal(paper.uri, uriOf("main.tex"));
        assert.deepEqual(
          paper.declarations.map(({ span }) => span.uri),
          [uriOf(name), uriOf(name)],
        );
      }
    });
  }

  it("looks beside an imported file for what that includes", async () => {
    const files = {
      "main.tex": paperWith(tex`\import{a}{x}`),
      "a/x.tex": tex`\subimport{b/}{y}`,
      "a/b/y.tex": tex`\input{z}`,
      "a/b/z.tex": BLOCK,
    };
    assert.deepEqual(labelsOf(await read(files)), ["Compilers"]);
  });

  it("has its abstract and macros from other files", async () => {
    const paper = await read({
      "main.tex": paperWith("", { preamble: tex`\usepackage{url,ours}` }).replace(
        "We parse lazily.",
        tex`\input{abstract}`,
      ),
      "ours.sty": tex`\newcommand{\tool}{Zed}\endinput\def\tool{no}`,
      "abstract.tex": tex`\tool{} parses. % quickly`,
    });
    assert.equal(paper.abstract, "Zed parses.");
  });

  it("is found from the file that holds its class, or its \\begin{document}", async () => {
    const files = {
      "main.tex": tex`\input{head}\input{body}`,
      "head.tex": tex`\documentclass{acmart}`,
      "body.tex": tex`\begin{document}${CCSDESC}`,
    };
    for (const opened of Object.keys(files))
      assert.equal((await read(files, opened)).uri, uriOf("main.tex"));
  });

  it("follows % !TEX root and the subfiles class to a root that no search would find", async () => {
    const files = {
      "build/root.tex": paperWith(tex`\input{../a}\subfile{../b}\input{../c}`),
      "a.tex": "% !TeX root = build/root.tex\r\n",
      "b.tex": tex`\documentclass[build/root]{subfiles}\begin{document}\end{document}`,
      "c.tex": BLOCK,
    };
    for (const opened of ["a.tex", "b.tex"])
      assert.deepEqual(labelsOf(await read(files, opened)), ["Compilers"]);
  });

  it("follows Emacs's TeX-master", async () => {
    const files = {
      "build/root.tex": paperWith(tex`\input{../a}`),
      "a.tex": 'Text.\n%%% Local Variables:\n%%% TeX-master: "build/root"\n%%% End:\n',
    };
    assert.equal((await read(files, "a.tex")).uri, uriOf("build/root.tex"));
  });

  it("ignores a % !TEX root that was copied from another paper", async () => {
    const files = {
      "main.tex": paperWith(""),
      "new.tex": `% !TEX root = main.tex\n${paperWith("")}`,
    };
    assert.equal((await read(files, "new.tex")).uri, uriOf("new.tex"));
  });

  it("prefers, of the roots that share a part, the one with concepts", async () => {
    const files = {
      "arxiv.tex": paperWith(tex`\input{part}`, { name: "article" }),
      "final.tex": paperWith(tex`\input{part}${CCSDESC}`),
      "part.tex": "",
    };
    assert.equal((await read(files, "part.tex")).uri, uriOf("final.tex"));
  });

  it("has no part in a file that is only included in a comment", async () => {
    const paper = await read(
      { "main.tex": paperWith(tex`%\input{old}`), "old.tex": BLOCK },
      "old.tex",
    );
    assert.deepEqual([paper.uri, paper.isPaper], [uriOf("old.tex"), false]);
  });

  it("is unharmed by cycles and by files that are missing or unreadable", async () => {
    const files = filesOf({
      "main.tex": paperWith(tex`\input{gone}\input{binary}\input{a}`),
      "a.tex": tex`\input{main}\input{a}${CCSDESC}`,
    });
    const guarded = {
      ...files,
      read: (uri) =>
        uri.includes("binary") ? Promise.reject(new InputError("binary")) : files.read(uri),
    };
    const paper = await readPaper(uriOf("a.tex"), new FileGraph(guarded), schemes);
    assert.equal(paper.declarations.length, 1);
    await assert.rejects(readPaper(uriOf("gone.tex"), new FileGraph(files), schemes), InputError);
  });

  it("is edited in the file that holds the declaration", async () => {
    const files = { "main.tex": paperWith(tex`\input{ccs}`), "ccs.tex": `${BLOCK}\n` };
    const after = edited(
      files,
      (await read(files)).dialect.writer.declare(["ccs2012"], [choice("Routers")]),
    );
    assert.equal(after["main.tex"], files["main.tex"]);
    assert.deepEqual(labelsOf(await read(after)), ["Routers"]);
  });

  it("keeps the query of a virtual file's URI", async () => {
    const asked = [];
    const files = {
      read: async (uri) => (asked.push(uri) === 1 ? paperWith(tex`\input{a.tex}`) : ""),
      list: async () => [],
    };
    await readPaper("overleaf://host/p/main.tex?id%3D7", new FileGraph(files), schemes);
    assert.equal(asked[1], "overleaf://host/p/a.tex?id%3D7");
  });

  it("follows edits, and searches for a part's root only once", async () => {
    const texts = {
      "main.tex": paperWith(tex`\input{parts/a}`),
      "other.tex": "",
      "parts/a.tex": "",
    };
    const files = filesOf(texts);
    const asked = [];
    const graph = new FileGraph({ ...files, read: (uri) => (asked.push(uri), files.read(uri)) });
    const readPart = () => readPaper(uriOf("parts/a.tex"), graph.next(), schemes);
    await readPart();
    asked.length = 0;
    texts["parts/a.tex"] = CCSDESC;
    assert.deepEqual(labelsOf(await readPart()), ["Compilers"]);
    assert.deepEqual(asked, ["parts/a.tex", "main.tex"].map(uriOf));
    texts["main.tex"] = paperWith("");
    assert.equal((await readPart()).isPaper, false);
  });
});
