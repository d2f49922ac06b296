import assert from "node:assert/strict";
import { applyPatch, parsePatch, structuredPatch } from "diff";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pdf } from "../collect/pages.ts";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { ENCODINGS } from "../support/encodings.ts";
import { acmart, concepts, markdown, MISCASED, record } from "./papers.ts";

describe("fix", () => {
  const saved = (ccs) => acmart({ title: "Gödel's Compiler", ccs }).replaceAll("\n", "\r\n");
  const [before, after] = [saved(MISCASED), saved(concepts())];
  const content = (cwd, name) => readFileSync(join(cwd, name), "utf8");

  it("changes no byte outside its edit, in any encoding", async () => {
    const encodings = Object.entries(ENCODINGS);
    const cwd = folderWith(
      Object.fromEntries(encodings.map(([name, encode]) => [`${name}.tex`, encode(before)])),
    );
    assert.equal((await ccsLens(["fix", "."], { cwd })).status, 0);
    for (const [name, encode] of encodings)
      assert.deepEqual(readFileSync(join(cwd, `${name}.tex`)), encode(after));
    assert.equal(readdirSync(cwd).length, encodings.length);
  });

  it("prints a diff that applies to a file with a byte order mark", async () => {
    const [marked, fixed] = ["compilers", "Compilers"].map(
      (label) =>
        `\uFEFF\\documentclass{lipics-v2021}\\title{T}\n\\ccsdesc[500]{Software and its engineering~${label}}\n\\begin{document}\n\\maketitle\n\\end{document}\n`,
    );
    const cwd = folderWith({ "p.tex": marked });
    const { stdout } = await ccsLens(["fix", "--dry-run", "p.tex"], { cwd });
    assert.equal(applyPatch(marked, stdout), fixed);
  });

  it("keeps a file's mode, and a link to it", async () => {
    const cwd = folderWith({ "real/paper.tex": before, "work/notes": "" });
    chmodSync(join(cwd, "real/paper.tex"), 0o666);
    symlinkSync("../real/paper.tex", join(cwd, "work/link.tex"));
    await ccsLens(["fix", "work/link.tex"], { cwd });
    assert.equal(content(cwd, "real/paper.tex"), after);
    assert.equal(statSync(join(cwd, "real/paper.tex")).mode & 0o777, 0o666);
    assert.ok(lstatSync(join(cwd, "work/link.tex")).isSymbolicLink());
  });

  it("inserts concepts only when asked, and only once", async () => {
    const cwd = folderWith({ "a.tex": acmart(), "b.md": markdown() });
    assert.match(
      (await ccsLens(["fix", "."], { cwd })).stdout,
      /a\.tex: 1 problem needs your choice: .* add --insert/,
    );
    assert.equal(content(cwd, "a.tex"), acmart());
    const insert = async () =>
      (await ccsLens(["fix", "--insert", "--format", "json", "."], { cwd })).json;
    assert.deepEqual(
      (await insert()).map(({ files }) => files),
      [["a.tex"], ["b.md"]],
    );
    assert.deepEqual(
      (await insert()).map(({ files }) => files),
      [[], []],
    );
    const { json } = await ccsLens(["read", "--format", "json", "."], { cwd });
    for (const { ccs2012 } of json) assert.match(ccs2012[0].id, /^10011007\./);
    assert.equal((await ccsLens(["check", "."], { cwd })).status, 0);
  });

  it("inserts no guess into a paper with too little text", async () => {
    const blank = String.raw`\documentclass{acmart}\begin{document}\maketitle\end{document}`;
    const cwd = folderWith({ "a.tex": blank });
    assert.match(
      (await ccsLens(["fix", "--insert", "a.tex"], { cwd })).stdout,
      /write a title or an abstract first/,
    );
    assert.equal(content(cwd, "a.tex"), blank);
  });

  it("prints a diff on a dry run, and writes nothing", async () => {
    const cwd = folderWith({ "a.tex": before });
    const { stdout } = await ccsLens(["fix", "--dry-run", "a.tex"], { cwd });
    assert.equal(applyPatch(before, stdout, { autoConvertLineEndings: false }), after);
    assert.equal(content(cwd, "a.tex"), before);
  });

  it("prints a diff that applies, with a hunk for each place in a long paper", async () => {
    const far = `${MISCASED.replace("\\ccsdesc", `${"% A note.\n".repeat(20)}${"Text.\n\n".repeat(5000)}$&`)}`;
    const before = acmart({ ccs: far.replace("\\end{CCSXML}", "  $&") });
    const cwd = folderWith({ "my paper.tex": before });
    const { stdout } = await ccsLens(["fix", "--dry-run", "my paper.tex"], { cwd });
    await ccsLens(["fix", "my paper.tex"], { cwd });
    const after = readFileSync(join(cwd, "my paper.tex"), "utf8");
    const { hunks } = structuredPatch("", "", before, after, "", "", { context: 3 });
    assert.deepEqual([parsePatch(stdout)[0].hunks, hunks.length], [hunks, 2]);
    assert.match(stdout, /^--- my paper\.tex\t/);
  });

  it("is a filter on standard input", async () => {
    assert.equal((await ccsLens(["fix", "-"], { input: before })).stdout, after);
    assert.equal((await ccsLens(["fix", "-"], { input: after })).stdout, after);
  });

  it("spares what an author has silenced, also among many papers", async () => {
    const silenced = acmart({ ccs: `% ccs-lens-disable wrong-label\n${MISCASED}` });
    const cwd = folderWith({
      "1/a.tex": silenced,
      "2/a.tex": before,
      "2/.ccs-lens.json": '{ "rules": { "wrong-label": "off" } }',
    });
    await ccsLens(["fix", "."], { cwd });
    assert.deepEqual([content(cwd, "1/a.tex"), content(cwd, "2/a.tex")], [silenced, before]);
  });

  it("writes nothing outside the folder that it was given", async () => {
    const cwd = folderWith({
      "mine.tex": MISCASED,
      "all/main.tex": acmart({ ccs: "\\input{ccs}\\input{../mine}" }),
    });
    symlinkSync("../mine.tex", join(cwd, "all/ccs.tex"));
    await ccsLens(["fix", "all"], { cwd });
    assert.equal(content(cwd, "mine.tex"), MISCASED);
  });

  it("inserts nothing past a file outside the folder, unless that is a package of macros", async () => {
    const inserts = async (loading) => {
      const files = {
        "front.sty": MISCASED,
        "macros.sty": "",
        "p/a.tex": acmart({ ccs: loading }),
      };
      const cwd = folderWith(files);
      await ccsLens(["fix", "--insert", "p"], { cwd });
      return content(cwd, "p/a.tex").includes("ccsdesc");
    };
    assert.equal(await inserts("\\usepackage{../front}"), false);
    assert.equal(await inserts("\\makeatletter\\@input{../front.sty}"), false);
    assert.equal(await inserts("\\usepackage{../macros}\\@input{\\jobname.toc}"), true);
  });

  it("inserts into standard input, unless it includes a file that may hold concepts", async () => {
    const inserts = async (input) =>
      (await ccsLens(["fix", "--insert", "-"], { input })).stdout.includes("ccsdesc");
    assert.equal(await inserts(acmart().replace("\\section", "\\input{intro}\n$&")), true);
    assert.equal(await inserts(acmart({ ccs: "\\input{head}" })), false);
  });

  it("reads no settings through a link that leads out of the folder", async () => {
    const cwd = folderWith({ secret: "Secret", "all/1/main.tex": before });
    symlinkSync("../../secret", join(cwd, "all/1/.ccs-lens.json"));
    const { stderr } = await ccsLens(["fix", "all"], { cwd });
    assert.match(stderr, /\.ccs-lens\.json is a link that leads out of its folder/);
  });

  it("refuses a corpus file in one line", async () => {
    const { status, stderr } = await ccsLens(["fix", "c.jsonl"], {
      cwd: folderWith({ "c.jsonl": record({}).repeat(3) }),
    });
    assert.deepEqual(
      [status, stderr],
      [2, "ccs-lens: c.jsonl is a corpus file. To label it, add --insert.\n"],
    );
  });

  it("refuses a PDF that is named, and passes over one in a folder", async () => {
    const cwd = folderWith({ "a.pdf": pdf("Ranking Documents") });
    const named = await ccsLens(["fix", "a.pdf"], { cwd });
    const found = await ccsLens(["fix", "."], { cwd });
    assert.deepEqual([named.status, found.status], [2, 0]);
    assert.match(named.stderr, /a\.pdf cannot be edited/);
  });
});
