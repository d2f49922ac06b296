/** The window that the suite runs in, as its user has it: real keys, and what is drawn. */
import { until } from "../../support/until.ts";

declare const RUN: { playwright: string; debugPort: number };

export let page;

before(async () => {
  const { chromium } = await import(RUN.playwright);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${RUN.debugPort}`);
  [page] = browser.contexts().flatMap((context) => context.pages());
  page.setDefaultTimeout(90_000);
});

export const press = (key) => page.keyboard.press(key);

/** Waits until the texts of what matches the selector pass the test, and gives them. */
export async function drawn(selector, test = (texts) => texts.length > 0) {
  let texts;
  const passes = async () =>
    test((texts = await page.locator(`${selector}:visible`).allInnerTexts()));
  await until(passes).catch((cause) => {
    throw new Error(`${selector} shows ${JSON.stringify(texts)}, which fails ${test}`, { cause });
  });
  return texts;
}

export const showing = (pattern) => (texts) => texts.some((text) => pattern.test(text));
