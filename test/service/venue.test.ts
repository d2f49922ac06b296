import assert from "node:assert/strict";
import { join } from "node:path";
import { acmart } from "../cli/papers.ts";
import { folderWith } from "../support/command.ts";
import { run, serviceIn } from "../support/service.ts";

const rules = (severity, more) => JSON.stringify({ rules: { "missing-ccs": severity }, ...more });
const SILENCED = acmart({ ccs: "% ccs-lens-disable" });

async function severities(files, paths, options) {
  const { results } = await run("check", files, paths, options);
  return results.map(({ findings }) => findings.find((it) => it.code === "missing-ccs")?.severity);
}

describe("a venue's severity", () => {
  const venue = { "venue/.ccs-lens.json": rules("error") };
  const main = "venue/1/main.tex";
  const own = (settings) => ({ [main]: acmart(), "venue/1/.ccs-lens.json": settings });

  for (const [what, files] of Object.entries({
    "a comment": { [main]: SILENCED },
    "settings that turn it off": own(rules("off")),
    "settings that lower it": own(rules("hint")),
    "settings that say nothing of it": own("{}"),
    "settings that trust themselves": own(rules("off", { trust: true })),
    "settings beside two papers": { ...own(rules("off")), "venue/1/other.tex": acmart() },
  })) {
    it(`is not lowered by ${what}, however the submission is named`, async () => {
      const cwd = folderWith({ ...venue, ...files });
      for (const [folder, path, options] of [
        [".", "venue/1"],
        [".", main],
        ["venue/1", "."],
        [".", main, { trust: false }],
        [".", main, { forChair: true }],
        [".", main, { ignoreSettings: true }],
      ]) {
        const [severity] = await severities(join(cwd, folder), [path], options);
        assert.equal(severity, "error", JSON.stringify([path, options]));
      }
    });
  }

  it("holds for one of the papers that lie beside it", async () => {
    const files = { ...venue, "venue/1.tex": SILENCED, "venue/2.tex": acmart() };
    assert.deepEqual(await severities(files, ["venue/1.tex"]), ["error"]);
  });

  it("gives way in a run that is trusted explicitly", async () => {
    const files = { ...venue, [main]: SILENCED };
    assert.deepEqual(await severities(files, [main], { trust: true }), [undefined]);
    files["venue/.ccs-lens.json"] = rules("error", { trust: true });
    assert.deepEqual(await severities(files, [main]), [undefined]);
  });

  it("is not what an author sets beside a single paper", async () => {
    const files = { "a.tex": SILENCED, ".ccs-lens.json": rules("error") };
    assert.deepEqual(await severities(files, ["a.tex"]), [undefined]);
  });
});

describe("a project's scheme", () => {
  it("is the one that is inserted", async () => {
    const article = acmart().replace(/\\documentclass.*/, "\\documentclass{article}");
    const cwd = folderWith({ "a.tex": article, ".ccs-lens.json": '{"scheme": "ccs1998"}' });
    const { service, targets } = serviceIn(cwd);
    const { value: input } = await service.read(targets("a.tex")).next();
    const { revisions } = await service.repair(input, { insert: true });
    assert.match(revisions[0].after, /D\.3\.4/);
  });
});
