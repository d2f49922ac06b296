import assert from "node:assert/strict";
import { acmart, concepts, faultsOf, markdown, MISCASED } from "../cli/papers.ts";
import { pdf } from "../collect/pages.ts";
import { tex } from "../support/latex.ts";
import { run } from "../support/service.ts";

const PAPER = acmart({ ccs: concepts() });
const TALK = tex`\documentclass{beamer}\begin{document}\end{document}`;
const UNSUPPORTED = {
  Typst: ["a.typ", '#import "acmart.typ": *\n#show: acmart.with(abstract: [We sort.])\n'],
  LyX: ["a.lyx", "#LyX 2.4 created this file.\n\\begin_layout Abstract\nWe sort.\n"],
  Org: ["a.org", `#+TITLE: Sorting\n#+LATEX_CLASS: acmart\n${MISCASED}`],
  Scribble: ["a.scrbl", "#lang scribble/acmart\n@title{Sorting}\n@keywords{sorting, lists}\n"],
  JATS: ["a.jats", '<?xml version="1.0"?>\n<article><abstract>We sort.</abstract></article>'],
  reStructuredText: ["a.rst", "Sorting\n=======\n\n.. abstract:: We sort.\n"],
};

describe("a format that we do not read", () => {
  for (const [format, [name, text]] of Object.entries(UNSUPPORTED)) {
    const refusal = new RegExp(`does not read ${format} files\\. .*give its PDF`);

    it(`is refused by the name ${format}, whatever its file is called`, async () => {
      for (const file of [name, name.toUpperCase(), "a.txt"]) {
        const { results, failures } = await run("read", { [file]: text }, [file]);
        assert.deepEqual(results, []);
        assert.match(failures[0], refusal);
      }
    });

    it(`fails a chair's run in ${format}, beside other papers or in its own folder`, async () => {
      for (const files of [
        { "1.tex": PAPER, [name]: text },
        { "1/main.tex": PAPER, [`2/${name}`]: text },
      ]) {
        assert.match((await run("check", files)).failures.join(), refusal);
      }
    });
  }

  it("is refused as ConTeXt, though its file is called .tex", async () => {
    const files = { "a.tex": "\\starttext\nWe sort.\n\\stoptext\n" };
    assert.match((await run("check", files, ["a.tex"])).failures.join(), /does not read ConTeXt/);
    const { failures } = await run("check", { ...files, "b.tex": PAPER, "c.tex": PAPER });
    assert.match(failures.join(), /^a\.tex is not checked/);
  });

  it("is quiet beside its own PDF", async () => {
    const [name, text] = UNSUPPORTED.Typst;
    const files = { "1/main.tex": PAPER, [`2/${name}`]: text, "2/a.pdf": pdf("Sorting Lists") };
    const { ids, failures, notes } = await run("check", files);
    assert.deepEqual([ids, failures, notes], [["1/main.tex", "2/a.pdf"], [], []]);
  });

  it("does not fail a run as a README", async () => {
    const { failures } = await run("check", { "README.rst": "Tools\n=====\n" }, ["README.rst"]);
    assert.deepEqual(failures, []);
  });
});

describe("a folder's other files", () => {
  const project = (folder) =>
    Object.fromEntries(
      Object.entries({
        "main.tex": PAPER,
        "old/abstract.tex": "Abstract.",
        "slides.tex": TALK,
        "later.tex": "",
        "notes.org": "* To do\n",
        "reply.odt": "PK",
        "code/analysis.ipynb": '{"cells": ["Count the words of each abstract."]}',
        "data.zip": "PK",
        Makefile: "all: abstract.tex\n",
      }).map(([name, text]) => [folder + name, text]),
    );

  it("are quiet in an author's own project, also among submissions", async () => {
    for (const files of [project(""), { ...project("1/"), ...project("2/") }]) {
      const { failures, notes } = await run("check", files);
      assert.deepEqual([failures, notes], [[], []]);
    }
  });

  it("are quiet as a figure, even one that cannot be read", async () => {
    const files = { "a.tex": acmart({ ccs: tex`\includegraphics{plot}` }), "b.tex": PAPER };
    assert.deepEqual((await run("check", { ...files, "plot.pdf": "?" })).failures, []);
    assert.equal((await run("check", { ...files, "c.pdf": "?" })).failures.length, 1);
  });

  it("are each reported among a chair's papers", async () => {
    const others = { "3.tex": TALK, "4.odt": "PK", "5.tex": " ", 6: PAPER, "7.tar.gz": "?" };
    const files = { "1.tex": PAPER, "2.md": markdown(), "macros.tex": tex`\def\a{}`, ...others };
    const { ids, failures } = await run("check", files);
    assert.deepEqual(ids, ["1.tex", "2.md"]);
    assert.deepEqual(
      failures.map((line) => line.split(" ")[0]),
      Object.keys(others).sort(),
    );
    assert.deepEqual((await run("check", files, ["."], { trust: true })).failures, []);
  });

  it("are reported with a dot that starts no extension, or with Org's abstract", async () => {
    const others = { "2401.01234v2": pdf("Sorting"), "3.org": "#+begin_abstract\nWe sort.\n" };
    const { failures } = await run("check", { "1.tex": PAPER, "2.tex": PAPER, ...others });
    assert.deepEqual(failures.map((line) => line.split(" ")[0]).sort(), Object.keys(others));
  });

  it("are reported with an extension that tells no format, if they look like papers", async () => {
    const papers = {
      "3.txt": "Sorting\n\nABSTRACT\nWe sort.\n",
      "4.xml": UNSUPPORTED.JATS[1],
      "5.mdx": markdown(),
      "6.tex.txt": PAPER,
    };
    const notes = { "notes.txt": "Read each abstract first.\n", "toc.xml": "<toc/>" };
    const { failures } = await run("check", {
      "1.tex": PAPER,
      "2.tex": PAPER,
      ...papers,
      ...notes,
    });
    assert.deepEqual(failures.map((line) => line.split(" ")[0]).sort(), Object.keys(papers));
    const own = await run("check", { "main.tex": PAPER, "abstract.txt": papers["3.txt"] });
    assert.deepEqual([own.failures, own.notes], [[], []]);
  });

  it("do not fail a repository that has its paper beside its code", async () => {
    const files = { "paper/main.tex": PAPER, "code/run.py": "", "data/all.zip": "PK" };
    assert.deepEqual((await run("check", files)).failures, []);
  });
});

describe("literate LaTeX", () => {
  for (const child of ['<<front, child="b.Rnw">>=\n@', tex`\Sexpr{knit_child('b.Rnw')}`]) {
    it(`has the concepts of the file that knitr includes by ${child.slice(0, 18)}`, async () => {
      const files = { "a.Rnw": acmart({ ccs: child }), "b.Rnw": concepts() };
      const { ids, results } = await run("check", files);
      assert.deepEqual([ids, results.flatMap(faultsOf)], [["a.Rnw"], []]);
    });
  }

  it("is a paper like any other, and stands for the file that is made from it", async () => {
    const files = { "a.lhs": acmart(), "a.tex": acmart(), "b.Rnw": acmart(), "c.lagda": acmart() };
    const { ids, results } = await run("check", files);
    assert.deepEqual(ids, ["a.lhs", "b.Rnw", "c.lagda"]);
    assert.deepEqual(results.flatMap(faultsOf), Array(3).fill("missing-ccs"));
  });
});

describe("a named file that holds only a block", () => {
  const invented = tex`\ccsdesc[500]{Made up~Nonsense}`;
  for (const [name, text, expected] of [
    ["ccs.tex", MISCASED, ["wrong-label"]],
    ["ccs.tex", concepts(), []],
    ["ccs.tex", invented, ["unknown-concept"]],
    ["ccs.tex", tex`\category{Z.9}{Made}{Up}`, ["unknown-concept"]],
    ["ccs.md", invented, ["unknown-concept"]],
    ["ccs.txt", invented, ["unknown-concept"]],
  ]) {
    it(`is checked: ${name} with [${expected}]`, async () => {
      const { results } = await run("check", { [name]: text }, [name]);
      assert.deepEqual([...new Set(faultsOf(results[0]))], expected);
    });
  }
});

describe("a search for a paper's parts", () => {
  it("says so when a folder has too many files for it", async () => {
    const chapters = Array.from({ length: 101 }, (_, at) => [`${at}.md`, "# Method\n"]);
    const files = { ...Object.fromEntries(chapters), "meta.yaml": "title: A\nabstract: B\n" };
    assert.match((await run("read", files)).notes.join(), /more than 100 markdown files/);
  });
});
