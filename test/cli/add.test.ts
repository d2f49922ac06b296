import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { acmart, concepts } from "./papers.ts";

describe("add and remove", () => {
  it("edit the one paper of a folder, unless it is a dry run", async () => {
    const cwd = folderWith({ "p.tex": acmart() });
    const text = () => readFileSync(join(cwd, "p.tex"), "utf8");
    const dry = await ccsLens(["add", ".", "Compilers", "--dry-run"], { cwd });
    assert.match(dry.stdout, /^\+\\ccsdesc\[300\]/m);
    assert.equal(text(), acmart());
    const { status } = await ccsLens(["add", ".", "Compilers", "--weight", "high"], { cwd });
    assert.equal(status, 0);
    assert.match(text(), /\\ccsdesc\[500\]\{Software and its engineering~Compilers\}/);
  });

  it("list an ambiguous name's candidates, and write nothing", async () => {
    const cwd = folderWith({ "p.tex": acmart() });
    const { status, stderr } = await ccsLens(["add", "p.tex", "Compilers", "Reliability"], { cwd });
    assert.equal(status, 2);
    assert.equal(stderr.match(/→ Reliability \([\d.]+\)$/gm).length, 2);
    assert.equal(readFileSync(join(cwd, "p.tex"), "utf8"), acmart());
  });

  it("are offered by check as commands that a shell takes as they are", async () => {
    const name = "-it's $(touch made) `touch made`!.tex";
    const ccs = `${concepts()}\n\\ccsdesc{Networks~Network reliability}`;
    const cwd = folderWith({ [name]: acmart({ ccs }) });
    const { stdout } = await ccsLens(["check", "--", name], { cwd });
    const [command] = /(?<=^ +ccs-lens )remove .*/m.exec(stdout);
    const env = { ...process.env, CCS_LENS_HOME: folderWith() };
    execFileSync("sh", ["-c", `"$0" "$1" ${command}`, process.execPath, COMMAND], { cwd, env });
    assert.deepEqual(readdirSync(cwd), [name]);
    assert.equal(readFileSync(join(cwd, name), "utf8"), acmart({ ccs: concepts() }));
  });
});

describe("a form to paste", () => {
  it("stands alone for one paper, and is headed for several", async () => {
    const paper = acmart({ ccs: concepts() });
    const cwd = folderWith({ "a.tex": paper, "b.tex": acmart(), "c.tex": paper });
    const one = await ccsLens(["read", "--format", "arxiv", "a.tex"], { cwd });
    assert.deepEqual([one.status, one.stdout], [0, "D.3.4\n"]);
    const all = await ccsLens(["read", "--format", "arxiv", "."], { cwd });
    assert.deepEqual([all.status, all.stdout], [1, "a.tex\tD.3.4\nc.tex\tD.3.4\n"]);
    assert.match(all.stderr, /b\.tex: It declares no concepts/);
  });
});
