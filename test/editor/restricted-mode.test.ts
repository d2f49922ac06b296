import assert from "node:assert/strict";
import { join } from "node:path";
import { acmart } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { startCodeServer } from "./code-server.ts";
import { openQuickFixes, runCommand } from "./keyboard.ts";
import { newProfile } from "./profile.ts";

// VS Code trusts every workspace while it runs a suite, so this one is driven from outside.
describe("VS Code in Restricted Mode", () => {
  let server;
  before(async () => {
    server = await startCodeServer(
      newProfile({ "security.workspace.trust.startupPrompt": "never" }),
      [],
    );
  });
  after(() => server?.stop());

  it("fixes a paper by keyboard, and reads the workspace's model only once it is trusted", async () => {
    const folder = folderWith({
      "main.tex": acmart(),
      ".ccs-lens.json": '{"model": "own"}',
      ".vscode/settings.json": '{"ccsLens.model": "own"}',
      "own/ccs2012.model": "no model",
    });
    const page = await server.open(folder, { openFile: join(folder, "main.tex") });
    await page.locator(".statusbar").getByText("Restricted Mode").waitFor();
    await openQuickFixes(page);
    await page.keyboard.press("Enter");
    await page.locator(".view-line", { hasText: "CCSXML" }).first().waitFor();
    const complaint = page.locator(".notification-list-item", { hasText: "ccs2012.model" });
    assert.equal(await complaint.count(), 0);

    await runCommand(page, "Workspaces: Manage Workspace Trust");
    await page
      .locator(".workspace-trust-buttons .monaco-button", { hasText: /^Trust/ })
      .first()
      .click();
    await complaint.waitFor();
  });
});
