import assert from "node:assert/strict";
import { acmart, block, CRYPTOGRAPHY, markdown, sigAlternate, TESTING } from "../../lsp/papers.ts";
import { until } from "../../support/until.ts";
import { diagnostics, open, putCursor, viewed } from "./drive.ts";
import { drawn, page, press, showing } from "./screen.ts";

const ROW = ".suggest-widget.visible .monaco-list-row";

/** Opens a paper with the cursor at its `|`. */
async function openAt(marked, name = "main.tex") {
  const paper = await open({ [name]: marked.replace("|", "") });
  await viewed("Finding Flaky Tests");
  await putCursor(paper, marked);
  return paper;
}

/** After each key, the list must be open. */
async function typeKeys(paper, keys) {
  for (const key of keys) {
    const { version } = paper;
    await page.keyboard.type(key);
    await until(() => paper.version > version);
    await drawn(ROW);
  }
}

async function accept(paper, label, expected) {
  await drawn(`${ROW}.focused`, showing(label));
  await press("Enter");
  await until(() => expected.test(paper.getText())).catch(() =>
    assert.match(paper.getText(), expected),
  );
}

const isInStep = (paper) =>
  until(() => diagnostics(paper.uri).every(({ severity }) => severity > 1));

describe("completion, key by key", () => {
  it("narrows through spaces, and writes the XML for the first concept", async () => {
    const paper = await openAt(acmart("\\ccsdesc[500]|"));
    await typeKeys(paper, "{data s");
    await drawn(`${ROW}.focused`, showing(/^Data(base)? .*\bs/i));
    await typeKeys(paper, "treams");
    await accept(
      paper,
      /^Data streams/,
      /~Data streams<[^]*>500<[^]*\\end\{CCSXML\}\n\n\\ccsdesc\[500\]\{Information systems~Data streams\}\n/,
    );
    await isInStep(paper);
  });

  it("narrows through a tilde and a hyphen, and adds to the XML", async () => {
    const paper = await openAt(acmart(`${block(TESTING)}\n\\ccsdesc[300]|`));
    await typeKeys(paper, "{security~hash f");
    await accept(
      paper,
      /^Hash functions/,
      /~Hash functions.*<[^]*\[300\]\{Security and privacy~Hash/,
    );
    await press("Enter");
    await page.keyboard.type("\\ccsdesc[100]");
    await typeKeys(paper, "{real-time op");
    await accept(paper, /^Real-time operating/, /~Real-time operating systems<[^]*>100</);
    await isInStep(paper);
  });

  it("narrows through the dots of a code", async () => {
    const paper = await openAt(sigAlternate("\\category|"));
    await typeKeys(paper, "{D.");
    await drawn(ROW, (rows) => rows.length > 1 && rows.every((text) => text.startsWith("D.")));
    await typeKeys(paper, "3.4");
    await accept(
      paper,
      /^D\.3\.4/,
      /\\category\{D\.3\.4\}\{Programming Languages\}\{Processors\}\n/,
    );
  });

  it("changes a weight in the XML too", async () => {
    const paper = await openAt(acmart(block(CRYPTOGRAPHY).replace("[500]", "|")));
    await typeKeys(paper, "[3");
    await accept(paper, /^300/, />300<[^]*\\ccsdesc\[300/);
  });

  it("narrows in Markdown, where VS Code does not suggest by itself", async () => {
    const paper = await openAt(markdown("**CCS Concepts:**|"), "paper.md");
    await typeKeys(paper, " ray tr");
    await accept(paper, /^Ray tracing/, /Computing methodologies → \W*Ray tracing/);
  });
});
