import { join } from "node:path";
import { acmart, markdown } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { startCodeServer } from "./code-server.ts";
import { newProfile } from "./profile.ts";

// The extension starts once in a window, so each of these needs a new one.
describe("a lone source that VS Code has no language for", () => {
  let server;
  before(async () => (server = await startCodeServer(newProfile())));
  after(() => server?.stop());

  const misspelt = markdown("**CCS Concepts:** Security and privacy → Cryptograpy");
  for (const [name, text] of Object.entries({
    "paper.qmd": misspelt,
    "paper.Rmd": misspelt,
    "paper.Rnw": acmart(),
  })) {
    it(`starts the extension: ${name}`, async () => {
      const page = await server.open(folderWith(), {
        openFile: join(folderWith({ [name]: text }), name),
      });
      await page.locator(".squiggly-warning, .squiggly-error").first().waitFor();
      await page.close();
    });
  }
});
