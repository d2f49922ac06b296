import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { acmart, TESTING_AREA } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

describe("the command, installed from its tarball outside the checkout", () => {
  const prefix = folderWith();
  const env = {
    PATH: [join(prefix, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: folderWith(),
    CCS_LENS_HOME: folderWith(),
  };
  const run = (program, args, cwd) =>
    execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  let packed;

  before(() => {
    [packed] = JSON.parse(
      run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", prefix], checkout),
    );
    run(
      "npm",
      ["install", "--global", "--offline", "--prefix", prefix, `./${packed.filename}`],
      prefix,
    );
  });

  it("holds only what runs, the manual and the samples", () => {
    const wanted =
      /^(dist\/.*\.(js|txt|wasm)|(models|schemas)\/[^/]*|(docs|samples)\/.*|package\.json|\w+\.md|LICENSE|NOTICE)$/;
    assert.deepEqual(
      packed.files.map(({ path }) => path).filter((path) => !wanted.test(path)),
      [],
    );
  });

  it("suggests concepts", () => {
    const output = run("ccs-lens", ["suggest", "main.tex"], folderWith({ "main.tex": acmart() }));
    assert.ok(output.includes(TESTING_AREA));
  });

  it("takes Neovim from a diagnostic to an applied fix, with the set-up of the manual", () => {
    const manual = readFileSync(join(checkout, "docs/other-editors.md"), "utf8");
    const folder = folderWith({
      "main.tex": acmart(),
      "init.lua": /```lua\n([^]*?)```/.exec(manual)[1],
    });
    const script = fileURLToPath(new URL("neovim.lua", import.meta.url));
    const args = ["--headless", "--clean", "-n", "-u", "init.lua", "-l", script, "main.tex"];
    const copied = run(process.env.NVIM_BIN ?? "nvim", args, folder);
    assert.ok(
      readFileSync(join(folder, "main.tex"), "utf8").includes(`\\ccsdesc[500]{${TESTING_AREA}~`),
    );
    assert.match(copied, /^<ccs2012>/);
  });
});
