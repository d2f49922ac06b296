import { openPage } from "./browser.ts";
import { FAULTY, submissions } from "./papers.ts";

/** Takes one tab through every state of the page, and stops at each. */
export async function* everyState() {
  const user = await openPage();
  const { page, button, idle } = user;
  const tab = (name) => page.getByRole("tab", { name, exact: true }).click();
  const at = (name) => ({ name, page });
  yield at("empty");

  let cutOff;
  const cut = new Promise((resolve) => (cutOff = resolve));
  await page.route(/word-vectors/, (route) => cut.then(() => route.abort()));
  await button("Try a sample").click();
  await page.locator("progress:not([value='0'])[value]").waitFor();
  yield at("downloading");
  cutOff();
  await button("Try again").waitFor();
  yield at("download-failed");
  await page.unrouteAll();
  await button("Try again").click();
  await user.list("Suggestions").waitFor();
  await idle();
  await page.getByText("Similar papers").click();
  yield at("suggestions");

  await user.searchBox.fill("program analysis");
  await tab("Word");
  await idle();
  yield at("search");
  await user.searchBox.fill("qqqq");
  await idle();
  yield at("nothing-found");
  await button("Close the search").click();

  await tab("Browse all");
  await button("Security and privacy").click();
  await button("Concepts under Software and application security").click();
  await tab("XML");
  yield at("tree");

  await tab("Ask your AI");
  await page.getByText("Read the question").click();
  await page.getByLabel("Paste its answer").fill(`[
    {"label": "Usability in security and privacy", "weight": 500, "reason": "It studies how developers use security tools."},
    {"label": "Automated static analysis", "weight": 300, "reason": "The warnings come from static analysis."},
    {"label": "Warning fatigue"}]`);
  await idle();
  yield at("assistant");

  await tab("Suggested");
  await page.getByLabel("CCS 1998").check();
  await page.getByLabel("General Terms").waitFor();
  await idle();
  await page.locator(".descriptors summary").first().click();
  await tab("arXiv");
  yield at("scheme-1998");

  await user.open({ "paper.tex": FAULTY });
  await user.download("Download the mended file");
  yield at("findings");
  await user.open({ "scan.pdf": "%PDF-1.4 cut short" });
  yield at("bad-file");

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File([], "paper.pdf"));
    return data;
  });
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  yield at("dragging");
  await page.dispatchEvent("main", "dragleave", { dataTransfer });

  await user.open(submissions());
  yield at("submissions");
}

/** Shows the page at both sizes in both themes, and ends as it began. */
export async function* everyLook(page) {
  for (const width of [360, 1440]) {
    await page.setViewportSize({ width, height: 900 });
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      yield `${width}-${colorScheme}`;
    }
  }
}
