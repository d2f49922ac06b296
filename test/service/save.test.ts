import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { mock } from "node:test";
import { acmart, concepts } from "../cli/papers.ts";
import { COMMAND, folderWith } from "../support/command.ts";
import { serviceIn } from "../support/service.ts";

const contentsOf = (cwd) =>
  Object.fromEntries(fs.readdirSync(cwd).map((it) => [it, fs.readFileSync(join(cwd, it), "utf8")]));

/** Moves the text of the file `a` to the file `b`. */
const MOVING = { a: "concepts", b: "" };
function move(cwd) {
  const { service, targets } = serviceIn(cwd);
  const [a, b] = targets("a", "b");
  return service.save([
    { ...a, before: "concepts", after: "" },
    { ...b, before: "", after: "concepts" },
  ]);
}

/** Makes these renames fail, counted from 1. */
function failRenames(...failing) {
  const rename = fs.renameSync;
  let count = 0;
  mock.method(createRequire(import.meta.url)("node:fs"), "renameSync", (from, to) =>
    rename(failing.includes(++count) ? "/absent" : from, to),
  );
  syncBuiltinESMExports();
}

describe("saving a paper's files", () => {
  afterEach(() => {
    mock.restoreAll();
    syncBuiltinESMExports();
  });

  it("writes none if one has changed meanwhile", async () => {
    const files = { ...MOVING, b: "just saved" };
    const cwd = folderWith(files);
    await assert.rejects(move(cwd), /b changed while it was being edited/);
    assert.deepEqual(contentsOf(cwd), files);
  });

  it("writes none if there is no room for one", function () {
    if (process.platform !== "linux") this.skip();
    const main = acmart().replace("\\maketitle", "$&\n\\input{ccs}");
    const files = { "main.tex": main, "ccs.tex": concepts() };
    const cwd = folderWith(files);
    const limited = `trap '' XFSZ; exec prlimit --fsize=${main.length + 20} "$@"`;
    const command = ["-c", limited, "sh", process.execPath, COMMAND, "fix", "main.tex"];
    const { status, stderr } = spawnSync("sh", command, { cwd, encoding: "utf8" });
    assert.match(stderr, /main\.tex: file too large\. No file was changed\./);
    assert.deepEqual([status, contentsOf(cwd)], [2, files]);
  });

  it("puts the first back if the second fails", async () => {
    const cwd = folderWith(MOVING);
    failRenames(2);
    await assert.rejects(move(cwd), /a: .* No file was changed\./);
    assert.deepEqual(contentsOf(cwd), MOVING);
  });

  it("leaves the text in both, and says so, if that fails too", async () => {
    const cwd = folderWith(MOVING);
    failRenames(2, 3);
    await assert.rejects(move(cwd), /b could not be put back/);
    const { a, b } = contentsOf(cwd);
    assert.deepEqual([a, b], ["concepts", "concepts"]);
  });

  it("keeps hard links", async () => {
    const cwd = folderWith(MOVING);
    for (const name of ["a", "b"]) fs.linkSync(join(cwd, name), join(cwd, `${name}2`));
    await move(cwd);
    assert.deepEqual(contentsOf(cwd), { a: "", a2: "", b: "concepts", b2: "concepts" });
  });

  it("keeps a file's group", async function () {
    const groups = process.getuid?.() === 0 ? [1234] : (process.getgroups?.() ?? []);
    const group = groups.find((id) => id !== process.getgid());
    if (group === undefined) this.skip();
    const cwd = folderWith(MOVING);
    fs.chownSync(join(cwd, "b"), process.getuid(), group);
    await move(cwd);
    assert.equal(fs.statSync(join(cwd, "b")).gid, group);
  });
});
