import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { acmart, concepts, MISCASED } from "../cli/papers.ts";
import { ccsLens, folderWith } from "../support/command.ts";
import { newTab } from "./browser.ts";

const HOSTILE = '</pre><img src="x.png"><script>document.title = "run"</script>';

describe("the chair's report in a browser", () => {
  let address;
  before(async () => {
    const cwd = folderWith({
      "1.tex": acmart({ title: "A Clean Compiler", ccs: concepts() }),
      "2.tex": acmart({ title: HOSTILE, ccs: `${MISCASED} % ${HOSTILE}` }),
      "3.tex": acmart({ title: "A Compiler with None" }),
      "4.typ": "#show: acmart.with(abstract: [We sort.])",
    });
    const { stdout } = await ccsLens(["check", "--format", "html", "."], { cwd });
    writeFileSync(join(cwd, "report.html"), stdout);
    address = pathToFileURL(join(cwd, "report.html")).href;
  });

  async function openReport(options) {
    const { page, requests } = await newTab(options);
    await page.goto(address);
    return { page, requests, titles: () => page.locator("h3:visible").allTextContents() };
  }

  it("opens with the papers to correct, as text, and requests nothing", async () => {
    const { page, requests, titles } = await openReport();
    assert.deepEqual((await titles()).slice(1), ["A Compiler with None", "A Clean Compiler"]);
    assert.match((await titles())[0], /<img src=.*<script>/);
    assert.deepEqual(
      [requests.map((it) => it.url()), await page.locator("img").count()],
      [[address], 0],
    );
    assert.equal(await page.title(), "CCS concepts of the papers");
  });

  it("is filtered by typing, and by a total", async () => {
    const { page, titles } = await openReport();
    await page.getByLabel("Filter").fill("clean");
    assert.deepEqual(await titles(), ["A Clean Compiler"]);
    await page.getByRole("link", { name: "1 Declaring no concept" }).click();
    assert.deepEqual(await titles(), ["A Compiler with None"]);
    await page.getByRole("link", { name: "1 Files not checked" }).click();
    assert.match(await page.locator(":target").innerText(), /4\.typ is not checked/);
  });

  it("copies a message", async () => {
    const { page } = await openReport();
    await page.getByRole("button", { name: "Copy message" }).nth(1).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const copied = await page.evaluate("navigator.clipboard.readText()");
    assert.match(copied, /^Dear authors,\n\n.*"A Compiler with None"[^]*\n\\ccsdesc\[500\]/);
  });

  it("follows the dark theme, and prints dark on white with no controls", async () => {
    const { page } = await openReport({ colorScheme: "dark" });
    const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    assert.equal(await background(), "rgb(21, 25, 30)");
    await page.emulateMedia({ media: "print" });
    assert.equal(await background(), "rgb(255, 255, 255)");
    assert.equal(await page.locator("button:visible, input:visible").count(), 0);
  });

  for (const colorScheme of ["light", "dark"]) {
    it(`fits a phone, and axe finds nothing in the ${colorScheme} theme`, async () => {
      const { page } = await openReport({ colorScheme, viewport: { width: 360, height: 700 } });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id }) => id),
        [],
      );
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
    });
  }
});
