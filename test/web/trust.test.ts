import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { acmart } from "../cli/papers.ts";
import { compressionBomb, endlessPdf } from "../support/costly-pdfs.ts";
import { openPage } from "./browser.ts";
import { FAULTY, GRAPHICS, pdf, PLAIN, submissions } from "./papers.ts";

describe("the paper", () => {
  for (const from of ["server", "disk"]) {
    it(`never leaves the page and is not stored, opened from ${from}`, async () => {
      const user = await openPage({ from });
      const { page, base } = user;
      await user.paste(PLAIN);
      await user.searchBox.fill("parsing");
      await user.copy("Word");
      await user.open({ "paper.pdf": pdf() });
      await user.open({ "paper.tex": FAULTY });
      await user.download("Download the mended file");
      await user.open(submissions());
      await user.download("Download the full report");

      const sent = user.requests.filter((it) => !it.url().startsWith("blob:"));
      assert.ok(sent.some((it) => it.url().includes("pdfium")));
      for (const request of sent) {
        const path = request
          .url()
          .replace(base, "")
          .replace(/^(page\.\w+)\?\w{8}$/, "$1");
        assert.ok(request.method() === "GET" && existsSync(`web/dist/${path}`), request.url());
      }
      assert.equal(page.url(), `${base}index.html`);
      const stored = await page.context().storageState({ indexedDB: true });
      assert.deepEqual(stored, { cookies: [], origins: [] });
      assert.deepEqual(
        await page.evaluate("[localStorage.length, sessionStorage.length, history.state]"),
        [0, 0, null],
      );
    });
  }

  it("cannot be sent by the page or its worker, even to the page's own server", async () => {
    const { page, base } = await openPage();
    const send = `fetch("${base}index.html").then(() => "sent", () => "refused")`;
    const outcomes = [page, ...page.workers()].map((it) => it.evaluate(send));
    assert.deepEqual(await Promise.all(outcomes), ["refused", "refused"]);
  });

  it("stays text, whatever it holds", async () => {
    const markup = `<img src=x id=planted>`;
    const paper = acmart({ title: `Compilers ${markup}`, ccs: `\\ccsdesc{Software~${markup}}` });
    const user = await openPage();
    const shownAsText = async (selector) => {
      assert.ok(
        (await user.page.locator(selector).allTextContents()).join().includes(markup),
        selector,
      );
      assert.equal(await user.page.locator("#planted").count(), 0);
    };
    await user.open({ [`${markup}.tex`]: paper });
    for (const selector of [".file-card strong", ".file-card .hint", ".findings"])
      await shownAsText(selector);

    await user.page.getByRole("tab", { name: "Ask your AI" }).click();
    await user.page
      .getByLabel("Paste its answer")
      .fill(JSON.stringify([{ label: "Parsers", reason: markup }]));
    await user.idle();
    await shownAsText(".concepts");
    await user.open({ [`${markup}.pdf`]: "" });
    await shownAsText("[role=alert]");
    await user.open({ "1.tex": paper, "2.tex": paper });
    await shownAsText(".papers");
  });
});

describe("a file that cannot be read", () => {
  /** After the mishap the ticks are the same, and both readers and the model work with no new download. */
  async function survives(mishap, options) {
    const user = await openPage(options);
    await user.open({ "first.pdf": pdf() });
    await user.list("Suggestions").getByRole("checkbox").last().check();
    const [ticked, downloads] = [
      await user.ticked(),
      () => user.requests.filter((it) => it.url().includes("assets")).length,
    ];
    const before = downloads();
    await mishap(user);
    assert.deepEqual(await user.ticked(), ticked);
    assert.match((await user.copy("Word"))["text/plain"], /Compilers/);
    await user.open({ "second.pdf": pdf("Parsers") });
    assert.deepEqual(await user.ticked(), ["Parsers"]);
    assert.ok((await user.labelsIn("Suggestions")).includes("Compilers"));
    assert.equal(downloads(), before);
  }
  const alert = ({ page }) => page.getByRole("alert").textContent();

  it("gets a message that names the cause", () =>
    survives(async (user) => {
      for (const [name, content, cause] of [
        ["cut.pdf", "%PDF-1.4", /damaged or cut short/],
        ["empty.tex", "", /is empty/],
        ["old.doc", "text", /\.docx/],
        ["cut.zip", "PK\x03\x04", /zip/],
        ["huge.tex", Buffer.alloc(17 * 2 ** 20, "a"), /limit of 16 MB/],
        ["bomb.pdf", compressionBomb(), /limit of \d+ (?:MB|seconds)/],
      ]) {
        await user.open({ [name]: content });
        assert.match(await alert(user), cause);
      }
    }));

  it("is stopped at the time limit, if it is endless", () =>
    survives(
      async (user) => {
        await user.choose({ "endless.pdf": endlessPdf() });
        await user.button("Cancel").waitFor();
        while (await user.button("Cancel").isVisible()) await user.page.clock.runFor(1000);
        assert.match(await alert(user), /limit of 20 seconds/);
      },
      { before: (page) => page.clock.install() },
    ));

  it("can be cancelled, which ends the workers", () =>
    survives(async (user) => {
      const ended = user.page.workers().map((worker) => worker.waitForEvent("close"));
      await user.choose({ "endless.pdf": endlessPdf() });
      await user.button("Cancel").click();
      assert.equal((await Promise.all(ended)).length, 2);
    }));

  it("gives way to typing, which never waits", async () => {
    const user = await openPage();
    await user.choose({ "endless.pdf": endlessPdf() });
    await user.button("Cancel").waitFor();
    await user.paste(GRAPHICS);
    assert.ok((await user.ticked()).includes("Ray tracing"));
    assert.equal(await user.page.getByRole("alert").count(), 0);
  });
});
