import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../../../server/src/node/files/replace-file.ts";
import { folderWith } from "../../support/command.ts";

const MODULE = new URL("../../../server/src/node/files/replace-file.ts", import.meta.url).href;

describe("replacing a file", () => {
  it("removes what a killed writer left, and nothing else", () => {
    const others = [`b.${process.pid}-0123456789abcdef.unfinished`, "notes.unfinished"];
    const folder = folderWith(Object.fromEntries(others.map((name) => [name, ""])));
    const path = join(folder, "a");
    const killed = `import { replaceFile } from ${JSON.stringify(MODULE)};
      replaceFile(process.argv[1], "half", undefined, () => process.kill(process.pid, "SIGKILL"));`;
    spawnSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", killed, path]);
    assert.equal(readdirSync(folder).length, 3);
    replaceFile(path, "whole");
    assert.deepEqual(readdirSync(folder).sort(), ["a", ...others]);
  });
});
