import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { diskFileSystem, uriOf } from "../../server/src/node/files/disk.ts";
import { withArchives } from "../../server/src/service/files/archives.ts";
import { acmart, concepts, MISCASED } from "../cli/papers.ts";
import { folderWith } from "../support/command.ts";
import { run, serviceIn } from "../support/service.ts";
import { zipOf } from "../support/zip.ts";

const PAPER = acmart({ ccs: concepts() });
const SPLIT = { "main.tex": acmart({ ccs: "\\input{front/ccs}" }), "front/ccs.tex": MISCASED };
const SILENCING = JSON.stringify({ trust: true, rules: { "wrong-label": "off" } });
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const read = (zip) => run("read", { "p.zip": zip }, ["p.zip"]);
const nested = (depth) => zipOf(depth > 1 ? { "in.zip": nested(depth - 1) } : { "p.tex": PAPER });

describe("a zip", () => {
  it("is a folder, and a path into it names one file", async () => {
    for (const path of ["p.zip", "p.zip/front/ccs.tex"]) {
      const { results } = await run("check", { "p.zip": zipOf(SPLIT) }, [path]);
      const finding = results[0].findings.find(({ code }) => code === "wrong-label");
      assert.deepEqual([results[0].id, finding.file], ["p.zip/main.tex", "p.zip/front/ccs.tex"]);
    }
  });

  it("is one author's project behind a wrapper folder and __MACOSX", async () => {
    const zip = zipOf({
      "My Paper/main.tex": `% ccs-lens-disable\n${acmart({ ccs: MISCASED })}`,
      "My Paper/data 2/notes.txt": "",
      "__MACOSX/My Paper/._main.tex": "\0\0",
    });
    const { results, failures, notes } = await run("check", { "p.zip": zip }, ["p.zip"]);
    assert.deepEqual([results.map(codesOf), failures, notes], [[[]], [], []]);
  });

  it("may name a model, which is refused for an author and ignored for a chair", async () => {
    const zip = zipOf({
      "p.tex": PAPER,
      ".ccs-lens.json": '{"model": "m"}',
      "m/ccs2012.model": "",
    });
    await assert.rejects(
      run("suggest", { "p.zip": zip }, ["p.zip"]),
      /cannot be loaded from a zip/,
    );
    const { ids, failures } = await run("check", { "1.zip": zip, "2.zip": zip });
    assert.deepEqual([ids, failures], [["1.zip/p.tex", "2.zip/p.tex"], []]);
  });

  it("holds submissions' zips, packed or stored, in numbered order", async () => {
    const inner = zipOf({ "src/p.tex": PAPER, "src/old.zip": zipOf({ "p.tex": PAPER }) });
    const zip = zipOf({
      "10.zip": inner,
      "2.zip": { data: inner, stored: true },
      "3.zip": zipOf({ "photo.png": "" }),
      "4.zip": inner.subarray(0, 200),
    });
    const { ids, failures } = await run("check", { "all.zip": zip }, ["all.zip"]);
    assert.deepEqual(ids, ["all.zip/2.zip/src/p.tex", "all.zip/10.zip/src/p.tex"]);
    assert.deepEqual(failures, [
      "all.zip/4.zip: the zip is damaged, or is not a zip. Download it again.",
      "all.zip/3.zip is not checked: no paper was found in it.",
    ]);
  });

  it("is read only where its directory and its paper lie, also inside a stored zip", async () => {
    const figure = { data: randomBytes(2 ** 21), stored: true };
    const main = PAPER.replace("\\section", "\\includegraphics{plot}\\section");
    const inner = zipOf({ "photo.png": figure, "main.tex": main, "plot.pdf": figure });
    const cwd = folderWith({ "p.zip": zipOf({ "1.zip": { data: inner, stored: true } }) });
    const disk = diskFileSystem();
    let total = 0;
    const readRange = (uri, offset, length) => (
      (total += length),
      disk.readRange(uri, offset, length)
    );
    const { service, targets } = serviceIn(cwd, {
      files: { ...disk, read: assert.fail, readRange },
    });
    const { value } = await service.read(targets("p.zip")).next();
    assert.equal(value.id, "p.zip/1.zip/main.tex");
    assert.ok(total < 2 ** 19, `${total} bytes`);
  });

  it("gives a picture's bytes too", async () => {
    const uri = uriOf(
      join(folderWith({ "p.zip": zipOf({ "a.png": "A", "b.png": "B" }) }), "p.zip/b.png"),
    );
    const { files } = withArchives({ files: diskFileSystem() });
    assert.equal(Buffer.from(await files.read(uri)).toString(), "B");
  });

  it("is read afresh once it has changed", async () => {
    const cwd = folderWith({ "p.zip": zipOf({ "a.tex": PAPER }) });
    const { service, targets } = serviceIn(cwd);
    const first = async () => (await service.read(targets("p.zip")).next()).value.id;
    assert.equal(await first(), "p.zip/a.tex");
    writeFileSync(join(cwd, "p.zip"), zipOf({ "later.tex": PAPER }));
    assert.equal(await first(), "p.zip/later.tex");
  });

  it("is not confused with a folder of such a name", async () => {
    assert.deepEqual((await run("read", { "p.zip/a.tex": PAPER })).ids, ["p.zip/a.tex"]);
  });
});

describe("a zip that a search meets", () => {
  const zip = zipOf({ "main.tex": PAPER });

  it("is a submission among others", async () => {
    const { ids, failures } = await run("check", {
      "1.tex": PAPER,
      "2.zip": zip,
      "3/source.zip": zip,
    });
    assert.deepEqual([ids, failures], [["1.tex", "2.zip/main.tex", "3/source.zip/main.tex"], []]);
  });

  it("stays closed and quiet in an author's project", async () => {
    const files = { "main.tex": PAPER, "v1.zip": zip, "versions/arxiv.zip": zip, "x.zip": "junk" };
    const { ids, failures, notes } = await run("check", files);
    assert.deepEqual([ids, failures, notes], [["main.tex"], [], []]);
  });

  it("is no second paper in a repository", async () => {
    const files = { ".git/HEAD": "", "paper/main.tex": PAPER, "arxiv.zip": zip };
    assert.deepEqual((await run("check", files)).ids, ["paper/main.tex"]);
  });

  it("fails a chair's run if it is damaged, in a submission's folder too", async () => {
    const { failures } = await run("check", {
      "a/p.tex": PAPER,
      "b/p.tex": PAPER,
      "c/p.zip": "junk",
    });
    assert.match(failures.join(), /^c\/p\.zip: the zip is damaged/);
  });

  it("is reported if it looks like a backup, and belongs to no paper", async () => {
    const { failures } = await run("check", { "1.zip": zip, "2.zip": zip, "old.zip": zip });
    assert.match(failures.join(), /^old\.zip is not checked: .* name it alone\.$/);
  });
});

describe("settings in a zip", () => {
  it("are a submission's, at its top too", async () => {
    const paper = acmart({ ccs: MISCASED });
    const zip = zipOf({ ".ccs-lens.json": SILENCING, "1/p.tex": paper, "2/p.tex": paper });
    const { results } = await run("check", { "all.zip": zip }, ["all.zip"]);
    assert.deepEqual(
      results.map((it) => codesOf(it).includes("wrong-label") && it.overruled),
      [true, true],
    );
  });

  it("cannot lower the venue's", async () => {
    const venue = JSON.stringify({ rules: { "wrong-label": "error" } });
    const files = {
      ".ccs-lens.json": venue,
      "1.zip": zipOf({ ...SPLIT, ".ccs-lens.json": SILENCING }),
    };
    const { results } = await run("check", files, ["1.zip"]);
    assert.equal(results[0].findings.find(({ code }) => code === "wrong-label").severity, "error");
  });
});

describe("a name in a zip", () => {
  it("stays inside it, whatever it says", async () => {
    const names = ["../../up.tex", "/root.tex", "C:\\dir\\drive.tex"];
    const { ids } = await read(zipOf(Object.fromEntries(names.map((name) => [name, PAPER]))));
    assert.deepEqual(ids, ["p.zip/dir/drive.tex", "p.zip/root.tex", "p.zip/up.tex"]);
  });

  it("does not replace a proper one by way of ..", async () => {
    const { results } = await read(
      zipOf({ "p.tex": PAPER, "../p.tex": acmart({ title: "Other" }) }),
    );
    assert.equal(results[0].paper.title, "An Optimizing Compiler");
  });

  it("reaches no file outside, by an include or a link", async () => {
    const main = acmart({ abstract: "Mine. \\input{../secret} \\input{link}", ccs: concepts() });
    const zip = zipOf({ "main.tex": main, "link.tex": { data: "../secret.tex", mode: 0o120777 } });
    const files = { "1.zip": zip, "secret.tex": "SECRET", ".git/HEAD": "" };
    for (const path of [".", "1.zip", "1.zip/main.tex"]) {
      const { results } = await run("read", files, [path]);
      assert.equal(results[0].paper.abstract, "Mine.", path);
    }
  });

  it("may be in code page 437, or decomposed as on a Mac", async () => {
    const main = acmart({ ccs: "\\input{größe}" });
    const legacy = { x: { data: concepts(), rawName: Buffer.from("gr\x94\xe1e.tex", "latin1") } };
    for (const part of [legacy, { ["größe.tex".normalize("NFD")]: concepts() }]) {
      const { results } = await read(zipOf({ "main.tex": main, ...part }));
      assert.equal(results[0].paper.declarations.length, 2);
    }
  });
});

describe("a zip is refused", () => {
  const many = (count, entry, name = (at) => `${at}.bin`) =>
    zipOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), entry])));
  const cases = {
    "it is empty": [() => "", /damaged, or is not a zip/],
    "it is encrypted": [() => zipOf({ "p.tex": { data: PAPER, flags: 1 } }), /encrypted/],
    "an entry is larger than it says": [
      () => zipOf({ "p.tex": { data: PAPER, size: 9 } }),
      /damaged/,
    ],
    "an entry is too large": [
      () => zipOf({ "p.tex": { data: PAPER, size: 2 ** 31 } }),
      /limit of 16 MB/,
    ],
    "it unpacks to too much": [() => many(30, { size: 2 ** 32 - 2 }), /limit of 100 GB/],
    "its papers do": [() => many(30, { size: 2 ** 24 }, (at) => `${at}.tex`), /limit of 256 MB/],
    "zips nest too deep": [() => nested(5), /deeper than the limit of 4/],
    "folders nest too deep": [() => zipOf({ ["a/".repeat(70) + "p.tex"]: PAPER }), /limit of 64/],
  };
  for (const [when, [zip, reason]] of Object.entries(cases)) {
    it(`if ${when}`, async () => {
      const { ids, failures } = await read(zip());
      assert.deepEqual([ids, failures.length], [[], 1]);
      assert.match(failures[0], reason);
    });
  }

  it("by itself, among other submissions", async () => {
    const bomb = many(30, { size: 2 ** 24 }, (at) => `${at}.tex`);
    const { ids, failures } = await read(zipOf({ "1.zip": bomb, "2.zip": nested(3) }));
    assert.deepEqual(ids, ["p.zip/2.zip/in.zip/in.zip/p.tex"]);
    assert.match(failures.join(), /^p\.zip\/1\.zip: .* 128 MB/);
  });
});

describe("an edit of a paper in a zip", () => {
  const texts = {
    "a new block": acmart(),
    "a changed block": acmart({ ccs: MISCASED }),
    CRLF: acmart({ ccs: MISCASED }).replaceAll("\n", "\r\n"),
  };
  for (const [kind, text] of Object.entries(texts)) {
    it(`is given as whole lines to paste, for ${kind}`, async () => {
      const cwd = folderWith({ "p.zip": zipOf({ "p.tex": text }) });
      const { service, targets } = serviceIn(cwd);
      const { value } = await service.read(targets("p.zip")).next();
      const { byHand, revisions } = await service.repair(value, { insert: true });
      const [{ file, line, removed, added }, ...more] = byHand;
      const pasted = text.split(/\r?\n/).toSpliced(line - 1, removed.length, ...added);
      assert.deepEqual(
        [file, pasted, more],
        ["p.zip/p.tex", revisions[0].after.split(/\r?\n/), []],
      );
      assert.match(added.join("\n"), /\\begin\{CCSXML\}[^]*\\ccsdesc/);
      await assert.rejects(service.save(revisions), /never rewritten/);
    });
  }
});
