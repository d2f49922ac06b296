/** Drives a window of code-server by its keys, as a user would. */
import { until } from "../support/until.ts";

export async function runCommand(page, title) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list .monaco-list-row.focused", { hasText: title }).waitFor();
  await page.keyboard.press("Enter");
}

/** Puts the cursor on a word of the editor. */
export async function clickOn(page, text) {
  await page.locator(".view-line").getByText(text).last().click();
}

/** Opens the menu of quick fixes on the first marked text. */
export async function openQuickFixes(page) {
  await page.locator(".squiggly-warning").first().click({ force: true });
  await page.locator(".lightBulbWidget, .codicon-gutter-lightbulb-auto-fix").first().waitFor();
  // VS Code drops the request if the diagnostics are refreshed meanwhile.
  const menu = page.locator(".action-widget .monaco-list-row.focused");
  await until(async () => {
    if (!(await menu.isVisible())) await page.keyboard.press("Control+.");
    return menu.waitFor({ timeout: 10_000 }).then(
      () => true,
      () => false,
    );
  }, "the quick fixes");
}
