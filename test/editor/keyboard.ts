/** Drives a window of code-server by its keys, as a user would. */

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
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget .monaco-list-row.focused").waitFor();
}
