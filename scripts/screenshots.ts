/** Retakes docs/images from the packaged extension, on the sample paper. It needs `CODE_SERVER`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startCodeServer } from "../test/editor/code-server.ts";
import { clickOn, openQuickFixes, runCommand } from "../test/editor/keyboard.ts";
import { newProfile } from "../test/editor/profile.ts";
import { folderWith } from "../test/support/command.ts";

const [out = "docs/images"] = process.argv.slice(2);

for (const colorScheme of ["light", "dark"]) {
  const server = await startCodeServer(
    newProfile({
      "breadcrumbs.enabled": false,
      "editor.cursorBlinking": "solid",
      "editor.minimap.enabled": false,
      "editor.occurrencesHighlight": "off",
      "editor.stickyScroll.enabled": false,
      "window.autoDetectColorScheme": true,
      "window.commandCenter": false,
      "window.title": "${activeEditorShort}",
    }),
  );
  const folder = folderWith({ "flaky-tests/paper.tex": readFileSync("samples/paper.tex") });
  const page = await server.open(
    join(folder, "flaky-tests"),
    { openFile: join(folder, "flaky-tests/paper.tex") },
    { colorScheme, viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.5 },
  );
  const shoot = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await page.locator(".monaco-progress-container.active").first().waitFor({ state: "hidden" });
    await page.screenshot({
      path: join(out, `${name}-${colorScheme}.png`),
      animations: "disabled",
    });
  };

  // VS Code draws this last of all.
  await page.locator(".statusbar .codicon-bracket").waitFor();
  await page.getByRole("tab", { name: "CCS" }).click();
  await page.locator(".codicon-star-full").first().waitFor();
  const sash = await page.locator(".part.sidebar").boundingBox();
  await page.mouse.move(sash.x + sash.width, 400);
  await page.mouse.down();
  await page.mouse.move(450, 400);
  await page.mouse.up();

  await openQuickFixes(page);
  await shoot("quick-fix", ".action-widget");
  await page.keyboard.press("Escape");

  await runCommand(page, "CCS Lens: Choose Concepts");
  await shoot("choose", ".quick-input-list :text('recommended')");
  await page.keyboard.press("Enter");

  await page.locator(".codelens-decoration", { hasText: "Copy XML" }).waitFor();
  await page.keyboard.press("Control+End");
  await clickOn(page, "ccsdesc");
  await runCommand(page, "Show or Focus Hover");
  await shoot("hover", ".monaco-hover :text('Support in this paper')");
  await page.keyboard.press("Escape");

  await runCommand(page, "CCS Lens: Review Paper");
  await shoot("review", ".view-line:has-text('Message') .mtkb");
  await server.stop();
}
