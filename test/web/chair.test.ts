import assert from "node:assert/strict";
import { acmart, concepts } from "../cli/papers.ts";
import { ccsLens, folderWith } from "../support/command.ts";
import { zipped } from "../support/word.ts";
import { openPage } from "./browser.ts";
import { submissions } from "./papers.ts";

const totals = async ({ page }) =>
  (await page.getByRole("definition").allTextContents()).map(Number);

describe("many papers", () => {
  for (const [from, files, path] of [
    ["server", submissions(), "."],
    ["disk", { "all.zip": zipped(submissions()) }, "all.zip"],
  ]) {
    it(`in ${path}, opened from ${from}, get the reports that check makes`, async () => {
      const user = await openPage({ from });
      await user.open(files);
      assert.deepEqual(await totals(user), [4, 2, 0, 1]);
      const cwd = folderWith(files);
      for (const [format, button] of Object.entries({
        html: "Download the full report",
        csv: "Download as CSV",
      })) {
        const { stdout } = await ccsLens(["check", "--format", format, path], { cwd });
        const { bytes } = await user.download(button);
        assert.equal(new TextDecoder().decode(bytes).trim(), stdout.trim());
      }

      await user.button(/^Open .*3\.pdf/).click();
      await user.list("Your concepts").getByText("Compilers", { exact: true }).waitFor();
      await user.button("All papers").click();
      await user.page.getByLabel("Concepts that a paper needs").getByLabel("2").check();
      await user.idle();
      assert.equal((await totals(user))[1], 4);
    });
  }

  it("are found in a dropped folder", async () => {
    const user = await openPage();
    const paper = acmart({ ccs: concepts() });
    const files = [folderWith({ "1/main.tex": paper, "2/source/main.tex": paper })];
    const session = await user.page.context().newCDPSession(user.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
    await user.list("Papers").waitFor();
    assert.deepEqual(await totals(user), [2, 0, 0, 0]);
  });
});
