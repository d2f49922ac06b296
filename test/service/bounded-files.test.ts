import assert from "node:assert/strict";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { diskFileSystem, locationOf, uriOf } from "../../server/src/node/files/disk.ts";
import { OutOfBounds } from "../../server/src/paper/files.ts";
import { boundedFiles } from "../../server/src/service/files/bounded-files.ts";
import { SIZE_LIMITS } from "../../server/src/service/files/read-file.ts";
import { folderWith } from "../support/command.ts";

describe("the files in a folder", () => {
  const top = folderWith({
    "secret.tex": "secret",
    "paper-two/a.tex": "neighbour",
    "paper/a b.tex": "mine",
    "paper/..dots.tex": "dots",
    "paper/sections/big.tex": "",
  });
  const uri = (path) => uriOf(join(top, path));
  const files = boundedFiles(diskFileSystem(), locationOf(join(top, "paper")));
  symlinkSync("../secret.tex", join(top, "paper/out.tex"));
  symlinkSync("..", join(top, "paper/up"));
  symlinkSync("a b.tex", join(top, "paper/in.tex"));
  symlinkSync("loop.tex", join(top, "paper/loop.tex"));

  it("are read, also through a link that stays inside", async () => {
    assert.equal(await files.read(uri("paper/a b.tex")), "mine");
    assert.equal(await files.read(uri("paper/in.tex")), "mine");
    assert.equal(await files.read(uri("paper/..dots.tex")), "dots");
    assert.deepEqual(await files.list(uri("paper/sections")), [uri("paper/sections/big.tex")]);
  });

  it("do not include what lies outside, by any way", async () => {
    for (const path of ["secret.tex", "paper-two/a.tex", "paper/out.tex", "paper/up/secret.tex"]) {
      await assert.rejects(files.read(uri(path)), OutOfBounds, path);
    }
    await assert.rejects(files.read(`${uri("paper")}/%2E%2E/secret.tex`), OutOfBounds);
    assert.deepEqual(await files.list(uri("paper/up")), []);
  });

  it("do not include a folder, a loop of links or an impossible name", async () => {
    for (const path of ["sections", "loop.tex", "absent.tex", "a\0b", "x".repeat(5000)]) {
      assert.equal(await files.read(uri(`paper/${path}`)), undefined);
    }
  });

  it("are refused past the size limit", async () => {
    truncateSync(join(top, "paper/sections/big.tex"), SIZE_LIMITS.source * 2 ** 20 + 1);
    await assert.rejects(
      files.read(uri("paper/sections/big.tex")),
      /larger than the limit of 16 MB/,
    );
  });
});
