import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pdf } from "../collect/pages.ts";
import { acmart, CRYPTOGRAPHY, TESTING } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { until } from "../support/until.ts";
import { startCodeServer } from "./code-server.ts";
import { runCommand } from "./keyboard.ts";
import { newProfile } from "./profile.ts";

const PAPER = acmart("\\author{Secret Author}");
const ASK = "CCS Lens: Ask a Language Model for Concepts";
const GOOD = JSON.stringify([
  { id: TESTING, weight: 300, declare: true, reason: "It repairs flaky tests." },
  { label: "Cryptography", weight: 100, reason: "$(error) <b>[Go](command:x)</b>" },
  { label: "Automated static analysis", weight: 100, declare: false, reason: "Only its method." },
  { label: "Test flakiness", weight: 500 },
]);

// A suite inside VS Code can show no dialog, so this one is driven from outside. Its tests run in order.
describe("asking a language model in VS Code", () => {
  const standIn = folderWith({
    "script.json": '{"models": []}',
    "requests.jsonl": "",
    "result.txt": "",
  });
  const folder = folderWith({
    ".vscode/settings.json": "{}",
    "main.tex": PAPER,
    "other.pdf": pdf("Ranking Documents"),
  });
  let server, page;

  const script = (fields) =>
    writeFileSync(join(standIn, "script.json"), JSON.stringify({ models: ["Alpha"], ...fields }));
  const requests = () =>
    readFileSync(join(standIn, "requests.jsonl"), "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));

  const button = () => page.locator(".quick-input-widget [aria-label='Ask a Language Model']");
  const serverLog = () => page.locator(".view-line", { hasText: /Discovered\s4\stools/ });
  const dialog = () => page.locator(".monaco-dialog-box");
  const answer = (name) => dialog().getByRole("button", { name, exact: true }).click();
  const said = (line) => page.locator(".quick-input-widget").getByPlaceholder(line).waitFor();
  const rows = () =>
    page.locator(".quick-input-list .monaco-list-row").evaluateAll((all) =>
      all
        .sort((a, b) => a.dataset.index - b.dataset.index)
        .map((row) => {
          const box = row.querySelector("[role=checkbox]");
          return `${box?.ariaChecked === "true" ? "[x]" : "[ ]"} ${row.textContent}`;
        }),
    );

  /** Opens Choose Concepts, and gives the offline list. */
  async function choose() {
    await runCommand(page, "CCS Lens: Choose Concepts");
    await said(/Tick concepts/);
    return until(async () => (await rows())[0]?.startsWith("[x]") && rows());
  }

  async function openFile(name) {
    await page.locator(".explorer-folders-view").getByText(name).click();
    await page.locator(".tab.active", { hasText: name }).waitFor();
  }

  async function isInPalette(title) {
    await page.keyboard.press("F1");
    await page.locator(".quick-input-box input").fill(">CCS Lens:");
    await page
      .locator(".quick-input-list")
      .getByText("CCS Lens: Choose Concepts")
      .first()
      .waitFor();
    const isListed = (await rows()).some((row) => row.includes(title));
    await page.keyboard.press("Escape");
    return isListed;
  }

  before(async () => {
    const profile = newProfile({ "chat.disableAIFeatures": false });
    server = await startCodeServer({ ...profile, env: { ...profile.env, STAND_IN: standIn } });
    const extensionDevelopmentPath = fileURLToPath(new URL("stand-in", import.meta.url));
    page = await server.open(folder, {
      extensionDevelopmentPath,
      openFile: join(folder, "main.tex"),
    });
    await page.locator(".squiggly-warning").first().waitFor();
  });
  afterEach(() => page.keyboard.press("Escape"));
  after(() => server?.stop());

  it("keeps the offline list if there is no model", async () => {
    const offline = await choose();
    await button().click();
    await said(/has no language model/);
    assert.deepEqual(await rows(), offline);
  });

  it("says what goes to which model, and sends nothing without consent", async () => {
    script({ reply: GOOD });
    const offline = await choose();
    await button().click();
    await dialog().getByText("title, abstract and keywords to Alpha (stand-in)?").waitFor();
    await answer("Cancel");
    await said("Nothing was sent.");
    assert.deepEqual(await rows(), offline);
    assert.deepEqual(requests(), []);
  });

  it("marks a good reply in the same list, and writes nothing until Enter", async () => {
    await choose();
    await button().click();
    await answer("Send");
    await said(/Alpha chose/);
    const [first, second, third, ...others] = await until(
      async () => (await rows())[1].includes("Cryptography") && rows(),
    );
    assert.match(first, /^\[x\] Software testing.*model's choice.*medium.*It repairs flaky tests/);
    assert.match(second, /^\[x\] Cryptography.*low.*\$\(error\) <b>\[Go\]\(command:x\)<\/b>/);
    assert.match(third, /^\[ \] Automated static analysis.*runner-up.*Only its method/);
    assert.doesNotMatch(first + second + third, /%/);
    assert.ok(others.length > 0 && others.every((row) => /^\[ \].*%/.test(row)));
    await page.locator(".notification-list-item", { hasText: '"Test flakiness" is not' }).waitFor();
    assert.equal(await page.locator(".tab.dirty").count(), 0);

    const [{ text }, ...more] = requests();
    assert.match(text, /Finding Flaky Tests.*We find flaky unit tests/);
    assert.doesNotMatch(text, /Secret|The body|main\.tex/);
    assert.deepEqual(more, []);

    await page.keyboard.press("Enter");
    await page.locator(".tab.dirty").waitFor();
    await page.keyboard.press("Control+S");
    const saved = await until(() => {
      const now = readFileSync(join(folder, "main.tex"), "utf8");
      return now.includes(CRYPTOGRAPHY) && now;
    });
    assert.deepEqual(saved.match(/ccsdesc\[\d+\]/g), ["ccsdesc[300]", "ccsdesc[100]"]);
  });

  it("sends nothing unasked, even after consent", async () => {
    await choose();
    await page.keyboard.type("compilers");
    await until(async () => (await rows()).some((row) => row.includes("Compilers")));
    await page.keyboard.press("Escape");
    await runCommand(page, "CCS Lens: Review Paper");
    await page.locator(".tab.active", { hasText: /review/i }).waitFor();
    assert.equal(requests().length, 1);
  });

  it("is offered neither in a review nor for a PDF", async () => {
    await until(async () => !(await isInPalette(ASK)));
    await openFile("main.tex");
    await until(() => isInPalette(ASK));
    await openFile("other.pdf");
    await until(async () => !(await isInPalette(ASK)));
    await openFile("main.tex");
    await until(() => isInPalette(ASK));
  });

  it("asks from the palette, with no second dialog", async () => {
    await runCommand(page, ASK);
    await said(/Alpha chose/);
    assert.equal(requests().length, 2);
  });

  const FAILURES = {
    "a quota error": [
      { error: { kind: "Blocked", message: "Quota used up." } },
      /Alpha did not answer: Quota used up/,
    ],
    "the provider's refusal": [
      { error: { kind: "NoPermissions", message: "Not allowed." } },
      /did not answer: Not allowed/,
    ],
    nonsense: [{ reply: "Purple monkey dishwasher." }, /names none of the CCS 2012 concepts/],
  };
  for (const [failure, [fields, line]] of Object.entries(FAILURES)) {
    it(`keeps the offline list after ${failure}`, async () => {
      script(fields);
      const offline = await choose();
      await button().click();
      await said(line);
      assert.deepEqual(await rows(), offline);
    });
  }

  it("keeps the offline list after a cancel", async () => {
    script({});
    const offline = await choose();
    await button().click();
    await said(/Asking Alpha/);
    await button().click();
    await said("Cancelled.");
    assert.deepEqual(await rows(), offline);
  });

  it("lets the user pick one of several models, and needs consent for each", async () => {
    script({ models: ["Beta", "Alpha"], reply: GOOD });
    const offline = await choose();
    await button().click();
    await said(/Which language model/);
    await page.keyboard.press("Escape");
    await said("Nothing was sent.");
    assert.deepEqual(await rows(), offline);

    await button().click();
    await said(/Which language model/);
    assert.match((await rows())[0], /Alpha/);
    await page.locator(".quick-input-list").getByText("Beta").click();
    await dialog().getByText("to Beta (stand-in)?").waitFor();
    await answer("Send");
    await said(/Beta chose/);
    assert.equal(requests().at(-1).model, "Beta");
  });

  it("gives the chat the MCP server, within the workspace", async () => {
    script({ tool: "suggest_concepts", input: { path: "main.tex" } });
    await runCommand(page, "MCP: List Servers");
    await page.locator(".quick-input-list").getByText("CCS Lens").last().click();
    await page.locator(".quick-input-list").getByText("Start Server").click();
    await serverLog().waitFor();
    await runCommand(page, "Stand-in: Call a Tool");
    const result = await until(async () => {
      if (await dialog().isVisible())
        await dialog().locator(".monaco-button:not(.secondary)").click();
      return readFileSync(join(standIn, "result.txt"), "utf8");
    });
    assert.match(result, /Finding Flaky Tests[^]*Candidates/);
  });

  it("has no server, button or command once the setting is off", async () => {
    writeFileSync(join(folder, ".vscode/settings.json"), '{"ccsLens.languageModel": false}');
    await serverLog().waitFor({ state: "detached" });
    await page.locator(".editor-instance .monaco-editor").first().click();
    await choose();
    assert.equal(await button().count(), 0);
    await page.keyboard.press("Escape");
    assert.equal(await isInPalette(ASK), false);
  });
});
