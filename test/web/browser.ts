// One Chromium and one server for all of the page's tests. `npm run build:web` must have run.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { until } from "../support/until.ts";

const BUILT = new URL("../../web/dist/", import.meta.url);
/** A conference will put the page below its own. */
const FOLDER = "/cfp/ccs";

let browser, server;
const open = [];

export async function start() {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const serve = sirv(fileURLToPath(BUILT), { dev: true });
  server = createServer((request, response) => {
    request.url = request.url.slice(FOLDER.length);
    serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
}

export async function stop() {
  await browser.close();
  server.close();
}

/** Gives the errors that the pages did not catch. */
export async function closePages() {
  const tabs = open.splice(0);
  await Promise.all(tabs.map(({ page }) => page.context().close()));
  return tabs.flatMap(({ errors }) => errors);
}

/** An empty tab in a new profile, with the requests that it makes. */
export async function newTab(options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const viewport = { width: 1440, height: 900 };
  const page = await (await browser.newContext({ permissions, viewport, ...options })).newPage();
  page.setDefaultTimeout(60_000);
  const tab = { page, requests: [], errors: [] };
  page.context().on("request", (request) => tab.requests.push(request));
  page.on("pageerror", (error) => tab.errors.push(error.message));
  open.push(tab);
  return tab;
}

/** Opens the page, with what a user does to it. `before` gets the tab while it is empty. */
export async function openPage({ from = "server", before, ...options } = {}) {
  const { page, requests, errors } = await newTab(options);
  const base = from === "disk" ? BUILT.href : `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  await before?.(page);
  await page.goto(`${base}index.html`);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const list = (name) => page.getByRole("list", { name, exact: true });
  /** Waits for every answer and every download. */
  const idle = () =>
    page.waitForFunction(() => !document.querySelector('main[data-busy="true"], progress'));
  const user = {
    page,
    base,
    requests,
    errors,
    button,
    list,
    idle,
    textBox: page.getByLabel("Paste a title"),
    searchBox: page.getByRole("searchbox"),
    async paste(text) {
      await user.textBox.fill(text);
      await idle();
    },
    /** Chooses files, given as `{ name: content }`, and does not wait. */
    choose: (files) =>
      page
        .locator("input[type=file]")
        .first()
        .setInputFiles(
          Object.entries(files).map(([name, content]) => ({
            name,
            mimeType: "application/octet-stream",
            buffer: Buffer.from(content),
          })),
        ),
    async open(files) {
      await user.choose(files);
      await idle();
    },
    labelsIn: (name) => list(name).locator("strong").allTextContents(),
    ticked: () => user.labelsIn("Your concepts"),
    /** Copies one of the forms, and gives the clipboard's content by type. */
    async copy(form) {
      await page.getByRole("tab", { name: form, exact: true }).click();
      return user.copyWith(() => button(new RegExp(`^Copy .*${form}$`)).click());
    },
    async copyWith(press) {
      await page.evaluate("navigator.clipboard.writeText('')");
      await press();
      await until(() => page.evaluate("navigator.clipboard.readText()"));
      return page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        const parts = item.types.map(async (type) => [
          type,
          await (await item.getType(type)).text(),
        ]);
        return Object.fromEntries(await Promise.all(parts));
      });
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    },
  };
  await idle();
  return user;
}
