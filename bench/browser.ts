import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Page } from "playwright-core";
import { ROOT } from "./process.ts";

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

export async function openBuiltPage(page: Page): Promise<void> {
  await page.goto(pathToFileURL(join(ROOT, "web/dist/index.html")).href);
}

/** Pastes a text, and waits for one of the page's lists. */
export async function paste(page: Page, text: string, list: string): Promise<void> {
  await page.getByLabel("Paste a title").fill(text);
  await page.getByRole("list", { name: list, exact: true }).waitFor({ timeout: 120_000 });
}
