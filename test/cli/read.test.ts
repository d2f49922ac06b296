import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { pdf } from "../collect/pages.ts";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { ENCODINGS } from "../support/encodings.ts";
import { acmart, COMPILERS, concepts, markdown, record } from "./papers.ts";

const read = (paths, options) => ccsLens(["read", "--format", "json", ...paths], options);
const ids = ({ json }) => json.map(({ id }) => id);

describe("read", () => {
  it("prints a corpus record, which reads back the same", async () => {
    const cwd = folderWith({ "a.tex": acmart({ abstract: "Short.", ccs: concepts() }) });
    const { json, stdout } = await read(["a.tex"], { cwd });
    assert.deepEqual(json, [
      {
        id: "a.tex",
        class: "acmart",
        title: "An Optimizing Compiler",
        abstract: "Short.",
        keywords: ["compilers", "code generation"],
        ccs2012: [{ id: COMPILERS, weight: 500 }],
        ccs1998: [],
        generalTerms: [],
      },
    ]);
    assert.deepEqual((await read(["-"], { input: stdout })).json, json);
    assert.match(
      (await ccsLens(["read", "a.tex"], { cwd })).stdout,
      /CCS 2012 +Software .* → Compilers, high relevance \(500\)/,
    );
  });

  it("reads every encoding and line end alike", async () => {
    const title = "Gödel Machines";
    const texts = {
      tex: acmart({ title }),
      md: markdown(title),
      csv: `title,abstract\n${title},Text\n`,
    };
    const files = Object.entries(texts).flatMap(([extension, text]) =>
      Object.entries(ENCODINGS).map(([name, encode]) => [
        `${name}.${extension}`,
        encode(text.replaceAll("\n", "\r\n")),
      ]),
    );
    const cwd = folderWith(Object.fromEntries(files));
    const { json } = await read(
      files.map(([name]) => name),
      { cwd },
    );
    assert.deepEqual(
      json.map((paper) => paper.title),
      files.map(() => title),
    );
  });

  it("tells by its content what standard input is", async () => {
    const inputs = [
      acmart(),
      markdown(),
      record({}),
      pdf("An Optimizing Compiler"),
      "Title;Abstract\nAn Optimizing Compiler;Text\n",
      "@article{a, title = {An Optimizing Compiler}, abstract = {Text}}",
    ];
    for (const input of inputs) {
      assert.equal(
        (await read(["-"], { input })).json[0].title,
        "An Optimizing Compiler",
        String(input),
      );
    }
    assert.equal(
      (await read(["-"], { input: "We sort lists.\n" })).json[0].abstract,
      "We sort lists.",
    );
  });

  it("gives one line to each input that it cannot read, and goes on", async () => {
    const cwd = folderWith({
      "empty.tex": " \n",
      "binary.md": Uint8Array.of(1, 0, 2),
      "broken.pdf": "no PDF",
      "huge.tex": "",
      "corpus.jsonl": `{oops\n${record({ id: "kept" })}`,
      "good.tex": acmart(),
    });
    truncateSync(join(cwd, "huge.tex"), 2 ** 30);
    const paths = [
      "absent.tex",
      "empty.tex",
      "binary.md",
      "broken.pdf",
      "huge.tex",
      "-",
      "corpus.jsonl",
      "good.tex",
    ];
    const result = await read(paths, { cwd });
    assert.equal(result.status, 2);
    assert.deepEqual(ids(result), ["kept", "good.tex"]);
    const causes = [
      /absent\.tex: no such file/,
      /empty\.tex is empty/,
      /binary\.md is binary/,
      /broken\.pdf: /,
      /huge\.tex is larger than the limit/,
      /Standard input is empty/,
      /corpus\.jsonl: line 1 /,
    ];
    const lines = result.stderr.trimEnd().split("\n");
    assert.equal(lines.length, causes.length);
    causes.forEach((cause, at) => assert.match(lines[at], cause));
  });
});

describe("a folder", () => {
  it("gives each paper once, by its root, in numbered order", async () => {
    const cwd = folderWith({
      "all/10/paper.md": markdown(),
      "all/2/main.tex": acmart({ ccs: String.raw`\input{parts/ccs}\input{parts/later}` }),
      "all/2/parts/ccs.tex": concepts(),
      "all/2/parts/later.tex": "",
      "all/2/main.pdf": "compiled",
      "all/2/build/main.pdf": "compiled",
      "all/2/figures/plot.pdf": "a figure",
      "all/2/unused.tex": "A fragment.",
      "all/2/refs.bib": "@article{a, title = {Cited}, abstract = {Text}}",
      "all/3.pdf": pdf("Ranking Documents"),
      "all/README.md": "# Submissions\n",
      "all/notes.md": "# Notes\n\nTo do.\n",
      "all/node_modules/x/paper.md": markdown(),
      "all/.trash/old.tex": acmart(),
    });
    const result = await read(["all", "all/2/parts/ccs.tex"], { cwd });
    assert.deepEqual(ids(result), [
      join("all/2/main.tex"),
      join("all/3.pdf"),
      join("all/10/paper.md"),
    ]);
    assert.deepEqual([result.status, result.stderr], [0, ""]);
  });

  it("does not take a reviewer's notes for the source of a PDF", async () => {
    const cwd = folderWith({ "7.md": "Weak accept.\n", "7.pdf": "damaged" });
    assert.match((await read(["."], { cwd })).stderr, /7\.pdf: /);
  });

  it("says so if it holds no paper, and what it could not open", async () => {
    const { status, stderr } = await read(["."], { cwd: folderWith({ "7.tgz": "" }) });
    assert.equal(status, 2);
    assert.match(stderr, /7\.tgz is not checked.*\n.*no papers in \./);
  });
});

describe("what a submission can reach", () => {
  const including = (path) => acmart({ abstract: String.raw`Mine. \input{${path}}` });

  it("is nothing outside the folder being checked", async () => {
    const cwd = folderWith({
      "secret.tex": acmart({ title: "Secret" }),
      "words.tex": "Secret",
      "all/1/main.tex": including("../../words"),
      "all/2/main.tex": including("link"),
    });
    const absolute = folderWith({ "main.tex": including(join(cwd, "words")) });
    symlinkSync("../../words.tex", join(cwd, "all/2/link.tex"));
    symlinkSync("../secret.tex", join(cwd, "all/3.tex"));
    symlinkSync("..", join(cwd, "all/4"));
    for (const paths of [
      ["all"],
      ["all/1", "all/2", "all/3.tex", "all/4"],
      ["all/1/main.tex"],
      ["all/2/main.tex"],
      [absolute],
    ]) {
      const { stdout } = await read(paths, { cwd });
      assert.match(stdout, /Mine/);
      assert.doesNotMatch(stdout, /Secret/, paths.join(" "));
    }
    const { stderr } = await read(["all"], { cwd });
    assert.match(stderr, /main\.tex is read without \.\.\/\.\.\/words, which lies outside/);
    assert.match(stderr, /3\.tex is a link that leads out of all/);
  });

  it("is the root above a part that its author names", async () => {
    const top = folderWith({
      "main.tex": including("sections/intro"),
      "sections/intro.tex": "More.",
    });
    assert.deepEqual(ids(await read(["sections/intro.tex"], { cwd: top })), ["main.tex"]);
    assert.deepEqual(ids(await read(["intro.tex"], { cwd: join(top, "sections") })), [
      join("../main.tex"),
    ]);
    assert.deepEqual(ids(await read([join(top, "sections/intro.tex")], {})), [
      join(top, "main.tex"),
    ]);
  });

  it("is the whole repository in which its author works", async () => {
    const cwd = folderWith({
      ".git/HEAD": "",
      "common.tex": "Shared.",
      "paper/main.tex": including("../common"),
    });
    assert.equal((await read(["paper/main.tex"], { cwd })).json[0].abstract, "Mine. Shared.");
  });

  it("is no pipe, which would never end", async () => {
    const cwd = folderWith({ "main.tex": including("pipe"), "other.tex": acmart() });
    execFileSync("mkfifo", ["pipe.tex", "pipe.pdf"], { cwd });
    const result = await read(["."], { cwd });
    assert.deepEqual([result.status, ids(result)], [2, ["other.tex"]]);
    assert.match(result.stderr, /main\.tex: .*pipe\.tex is not a regular file/);
    assert.match(result.stderr, /pipe\.pdf is not a regular file/);
  });
});
