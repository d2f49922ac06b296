import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { acmart, COMPILERS, concepts, faultsOf, MISCASED, record } from "./papers.ts";

const check = (cwd, ...args) => ccsLens(["check", "--format", "json", ...args], { cwd });
const faults = async (cwd, ...args) => (await check(cwd, ...args)).json.map(faultsOf);

describe("check", () => {
  it("ends with 0 for a clean paper, 1 for a fault and 2 for an unreadable input", async () => {
    const cwd = folderWith({ "good.tex": acmart({ ccs: concepts() }), "bad.tex": acmart() });
    assert.equal((await check(cwd, "good.tex")).status, 0);
    assert.equal((await check(cwd, "good.tex", "bad.tex")).status, 1);
    assert.equal((await check(cwd, "absent.tex", "bad.tex")).status, 2);
  });

  it("does not call a file clean that it could not check", async () => {
    const cwd = folderWith({ "figure.tex": "\\draw (0,0);", "paper.odt": "PK\0" });
    const part = await ccsLens(["check", "figure.tex"], { cwd });
    assert.equal(part.status, 0);
    assert.match(part.stderr, /^ccs-lens: figure\.tex is not checked: it is not a paper.*\n$/);
    const word = await check(cwd, "paper.odt");
    assert.equal(word.status, 2);
    assert.match(word.stderr, /give its PDF/);
  });

  it("passes a hook that names a README or an empty file", async () => {
    const files = { "README.md": "# Tools\n", "README.rst": "Tools\n", "later.tex": "" };
    const cwd = folderWith(files);
    for (const command of ["check", "fix"])
      assert.equal((await ccsLens([command, ...Object.keys(files)], { cwd })).status, 0);
  });

  it("takes --require with a number, or with a path after it", async () => {
    const cwd = folderWith({ "2/a.tex": acmart({ ccs: concepts() }) });
    assert.deepEqual(await faults(cwd, "--require", "2"), [[]]);
    assert.deepEqual(await faults(cwd, "--require", "2", "2"), [["missing-ccs"]]);
  });

  it("places a finding in the file that holds it", async () => {
    const cwd = folderWith({
      "p/main.tex": acmart({ ccs: "\\input{ccs}" }),
      "p/ccs.tex": MISCASED,
    });
    const [{ id, findings }] = (await check(cwd, "p")).json;
    const { file, line, concept } = findings.find(({ code }) => code === "wrong-label");
    assert.deepEqual(
      [id, file, line, concept],
      [join("p/main.tex"), join("p/ccs.tex"), 10, COMPILERS],
    );
  });

  it("places a record's finding at its line", async () => {
    const cwd = folderWith({
      "c.jsonl": `${record({ ccs2012: [{ id: COMPILERS }] })}\n${record({ id: "b" })}`,
    });
    const [, { id, findings }] = (await check(cwd, "c.jsonl")).json;
    assert.deepEqual(
      [id, findings[0].code, findings[0].file, findings[0].line],
      ["b", "missing-ccs", "c.jsonl", 3],
    );
  });

  it("gives many submissions in order, as it would give each alone", async () => {
    const kinds = [acmart(), acmart({ ccs: concepts() }), acmart({ ccs: MISCASED })];
    const names = Array.from({ length: 300 }, (_, at) => join(`${at}/main.tex`));
    const papers = Object.fromEntries(names.map((name, at) => [name, kinds[at % 3]]));
    const cwd = folderWith({ ...papers, "150/empty.pdf": "" });
    const { json, stderr } = await check(cwd, ".");
    assert.deepEqual(
      json.map(({ id }) => id),
      names,
    );
    assert.deepEqual(json.slice(150, 153), (await check(cwd, ...names.slice(150, 153))).json);
    assert.match(stderr, /^ccs-lens: 150.empty\.pdf: The file is empty\.\n$/);
  });
});

describe("settings and silencing comments", () => {
  const off = '{ "version": 1, "rules": { "missing-ccs": "off" } }';
  const submissions = {
    "all/1/main.tex": acmart({ ccs: "% ccs-lens-disable missing-ccs" }),
    "all/2/main.tex": acmart(),
    "all/2/.ccs-lens.json": off,
  };
  const both = [["missing-ccs"], ["missing-ccs"]];

  it("work for an author", async () => {
    const cwd = folderWith(submissions);
    for (const path of ["all/1/main.tex", "all/2/main.tex", "all/1", "all/2"]) {
      assert.deepEqual(await faults(cwd, path), [[]], path);
    }
  });

  it("leave a trace of each fault that they silence", async () => {
    const cwd = folderWith(submissions);
    for (const path of ["all/1", "all/2"]) {
      const { status, json, stderr } = await check(cwd, path);
      assert.deepEqual([status, json[0].silenced.map(({ code }) => code)], [0, ["missing-ccs"]]);
      assert.match(stderr, /silenced 1 problem: missing-ccs\. .*--no-trust/);
    }
  });

  it("leave it in a report on a submission that passes for a collection", async () => {
    const cwd = folderWith({ "1/a.tex": acmart(), "1/b.tex": acmart(), "1/.ccs-lens.json": off });
    for (const format of ["html", "csv"]) {
      const { stdout } = await ccsLens(["check", "--format", format, "1"], { cwd });
      assert.match(stdout, /[,>]silenced[,<][^]*missing-ccs/);
    }
  });

  it("reach nothing outside their folder", async () => {
    const cwd = folderWith({
      "lab/ccs2012.model": "private",
      "lab/settings.json": "{}",
      ...Object.fromEntries([1, 2, 3].map((at) => [`${at}/a.tex`, acmart()])),
      "1/.ccs-lens.json": '{ "model": "../lab" }',
      "2/.ccs-lens.json": '{ "model": "." }',
    });
    symlinkSync("../lab/ccs2012.model", join(cwd, "2/ccs2012.model"));
    symlinkSync("../lab/settings.json", join(cwd, "3/.ccs-lens.json"));
    const runs = [
      ["1", "check a.tex"],
      ["1", "search compilers"],
      ["2", "fix --insert a.tex"],
      ["3", "suggest ."],
    ];
    for (const [folder, line] of runs) {
      const { status, stderr } = await ccsLens(line.split(" "), { cwd: join(cwd, folder) });
      assert.equal(status, 2);
      assert.match(stderr, /(?:outside its own|out of its) folder/, line);
    }
    assert.deepEqual(await faults(cwd, "--no-trust", "1"), [["missing-ccs"]]);
    assert.match((await check(cwd, "--trust", "1")).stderr, /lab.ccs2012\.model/);
  });

  it("hide nothing from a chair, however the submissions are named", async () => {
    const cwd = folderWith(submissions);
    for (const paths of [["all"], ["all/1", "all/2"], ["all/1/main.tex", "all/2/main.tex"]]) {
      assert.deepEqual(await faults(cwd, ...paths), both, paths.join(" "));
    }
    assert.deepEqual(await faults(join(cwd, "all"), "."), both);
    assert.deepEqual(await faults(cwd, "--no-trust", "all/2"), [["missing-ccs"]]);
    assert.deepEqual(await faults(join(cwd, "all/2"), "--no-trust", "."), [["missing-ccs"]]);
    assert.match((await check(cwd, "all")).stderr, /comments of 2 papers were not obeyed/);
  });

  it("hide nothing from a report on one submission", async () => {
    const cwd = folderWith(submissions);
    for (const [path, format] of [
      ["all/1", "html"],
      ["all/2/main.tex", "csv"],
    ]) {
      const { status, stdout } = await ccsLens(["check", "--format", format, path], { cwd });
      assert.equal(status, 1);
      assert.match(stdout, /missing-ccs/);
    }
  });

  it("hide nothing in the only submission, nor stop the check by being damaged", async () => {
    const cwd = folderWith({
      "all/1/main.tex": submissions["all/1/main.tex"],
      "all/.git/HEAD": "",
      "all/1/.ccs-lens.json": "{",
    });
    assert.deepEqual(await faults(cwd, "all"), [["missing-ccs"]]);
  });

  it("are not replaced by naming another submission as the root", async () => {
    const cwd = folderWith({
      "1/main.tex": acmart({ ccs: concepts() }),
      "2/main.tex": `% !TEX root = ../1/main.tex\n${acmart()}`,
    });
    assert.deepEqual(await faults(cwd, "."), [[], ["missing-ccs"]]);
  });

  it("work in many papers that the user vouches for", async () => {
    assert.deepEqual(await faults(folderWith(submissions), "--trust", "all"), [[], []]);
    const vouched = folderWith({ ...submissions, ".ccs-lens.json": '{ "trust": true }' });
    assert.deepEqual(await faults(vouched, "all"), [[], []]);
  });

  it("of the chair's own hold for every submission", async () => {
    const cwd = folderWith({ ...submissions, "all/.ccs-lens.json": off.replace("off", "error") });
    const { json } = await check(cwd, "all");
    assert.deepEqual(
      json.map(({ findings }) => findings[0].severity),
      ["error", "error"],
    );
  });

  it("are refused, with the cause, if they are wrong", async () => {
    const causes = {
      "{": /is not JSON/,
      '{ "version": 2 }': /reads version 1 only/,
      '{ "rule": {} }': /Unrecognized key: "rule"/,
      '{ "rules": { "root-onyl": "off" } }': /root-onyl/,
      '{ "rules": { "root-only": "fatal" } }': /root-only: .*"error"/,
    };
    for (const [settings, cause] of Object.entries(causes)) {
      const { status, stderr } = await check(
        folderWith({ "a.tex": acmart(), ".ccs-lens.json": settings }),
        "a.tex",
      );
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
