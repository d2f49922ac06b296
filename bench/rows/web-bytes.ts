import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium, openBuiltPage, paste } from "../browser.ts";
import { plainText } from "../peers/annif.ts";
import { amount, type Figure, type Row } from "../row.ts";

const BLOCK = String.raw`\ccsdesc[500]{Software and its engineering~compilers}`;
const MODEL_FILES = /\.model\.|word-vectors/;

/** What a host sends for these files, with gzip at its usual level. A megabyte is a million bytes. */
function sent(work: string, urls: Iterable<string>, most: number): Figure {
  const sizes = [...urls].map((url) => gzipSync(readFileSync(new URL(url))).length);
  const megabytes = sizes.reduce((sum, size) => sum + size, 0) / 1e6;
  return {
    work,
    measured: amount(megabytes, "MB"),
    target: `≤ ${most} MB`,
    holds: megabytes <= most,
  };
}

export const webBytes: Row = async function* (corpus) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const loaded = new Set<string>();
    page.on("requestfinished", (it) => it.url().startsWith("file:") && loaded.add(it.url()));
    // A search starts the model's download, and must not need it.
    await page.route(MODEL_FILES, (route) => route.abort());
    await openBuiltPage(page);
    await paste(page, BLOCK, "Declared concepts");
    await page.getByRole("searchbox").fill("ray tracing");
    await page.getByRole("list", { name: "Search results" }).waitFor();
    yield sent("Bytes before the page can search and check a pasted block", loaded, 1);

    await page.unrouteAll();
    await page.reload();
    await paste(page, plainText(corpus.papers("ccs2012-dev")[0]), "Suggestions");
    yield sent("Bytes before its first 2012 suggestion", loaded, 15);
  } finally {
    await browser.close();
  }
};
