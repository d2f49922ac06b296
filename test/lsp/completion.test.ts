import assert from "node:assert/strict";
import { editorOn, isClean, shareEditors } from "./editor.ts";
import {
  acmart,
  block,
  CRYPTOGRAPHY,
  markdown,
  sigAlternate,
  TESTING,
  TESTING_AREA,
} from "./papers.ts";

/** The items at the `|` of the text, best first. */
async function complete(text, name = "main.tex") {
  const editor = await editorOn();
  await editor.open(name, text.replace("|", ""));
  const list = await editor.ask("textDocument/completion", name, text);
  const items = list?.items.toSorted((a, b) => a.sortText.localeCompare(b.sortText));
  const accept = async (label) => {
    const { textEdit, additionalTextEdits = [] } = items.find((item) => label.test(item.label));
    await editor.edit(name, [textEdit, ...additionalTextEdits]);
    return editor.text(name);
  };
  return { editor, items, accept };
}

describe("the server's completion", () => {
  shareEditors();

  it("ranks for this paper before anything is typed", async () => {
    const { items } = await complete(acmart("\\ccsdesc{|}"));
    assert.ok(items[0].detail.includes(TESTING_AREA));
  });

  it("starts with the concepts of the area that is typed", async () => {
    const { items } = await complete(acmart("\\ccsdesc{Networks~|}"));
    for (const { detail } of items) assert.match(detail, /Networks → /);
  });

  for (const typed of [
    "\\ccsdesc[300]{cryptogr|}",
    "\\ccsdesc[300]{Security and privacy~Crypto|",
  ]) {
    it(`keeps the XML in step after ${typed}`, async () => {
      const { editor, accept } = await complete(acmart(`${block(TESTING)}\n${typed}`));
      const text = await accept(/^Cryptography$/);
      assert.ok(text.includes("\\ccsdesc[300]{Security and privacy~Cryptography}\n"));
      assert.match(text, new RegExp(`${CRYPTOGRAPHY}<[^]*>300<`));
      await editor.diagnostics("main.tex", isClean);
    });
  }

  describe("for a client that resolves items", () => {
    async function openAt(marked) {
      const completionItem = { resolveSupport: { properties: ["additionalTextEdits"] } };
      const capabilities = { textDocument: { completion: { completionItem } } };
      const editor = await editorOn({}, { capabilities });
      await editor.open("main.tex", marked.replace("|", ""));
      const list = async () =>
        (await editor.ask("textDocument/completion", "main.tex", marked)).items;
      return { editor, list };
    }
    const xmlOf = ({ additionalTextEdits = [] }) => JSON.stringify(additionalTextEdits);
    const typing = acmart(`${block(TESTING)}\n\\ccsdesc[300]{cryptogr|}`);

    it("gives the first concept and every weight their XML at once", async () => {
      const [first, second] = await (await openAt(typing)).list();
      assert.ok(xmlOf(first).includes(first.label));
      assert.equal(second.additionalTextEdits, undefined);
      const weights = await (await openAt(acmart(block(TESTING).replace("[500]", "[|]")))).list();
      assert.match(xmlOf(weights.find(({ label }) => label === "100")), /100/);
    });

    it("resolves an item of the list that is still shown, after a newer one", async () => {
      const { editor, list } = await openAt(typing);
      const [, shown] = await list();
      await list();
      const resolved = await editor.connection.sendRequest("completionItem/resolve", shown);
      assert.ok(xmlOf(resolved).includes(shown.label));
    });
  });

  it("replaces the XML's twin of the entry that is retyped", async () => {
    const { editor, accept } = await complete(
      acmart(block(TESTING).replace(/\]\{.*\}$/, "]{cryptogr|}")),
    );
    assert.doesNotMatch(await accept(/^Cryptography$/), /Software testing and debugging/);
    await editor.diagnostics("main.tex", isClean);
  });

  it("matches a synonym, and leaves out what is declared", async () => {
    const { items } = await complete(acmart(`${block(TESTING)}\n\\ccsdesc{software testing|}`));
    assert.ok(!items.some(({ label }) => label === "Software testing and debugging"));
    const bySynonym = await complete(acmart("\\ccsdesc{HCI|}"));
    assert.ok(bySynonym.items.some(({ label }) => /Human computer interaction/.test(label)));
  });

  it("completes a 1998 code with its labels, and a General Term", async () => {
    const category = await complete(sigAlternate("\\category{H.3.3|}"));
    assert.match(
      await category.accept(/^H\.3\.3/),
      /\\category\{H\.3\.3\}\{Information Storage and Retrieval\}\{Information Search and Retrieval\}\n/,
    );
    const term = await complete(sigAlternate("\\terms{Design, Relia|}"));
    assert.match(await term.accept(/^Reliability/), /\\terms\{Design, Reliability\}/);
  });

  it("brings along the descriptor by which a 1998 code was found", async () => {
    const { accept } = await complete(sigAlternate("\\category{relevance feedb|}"));
    assert.match(await accept(/^H\.3\.3/), /Search and Retrieval\}\[Relevance feedback\]/);
  });

  it("keeps the descriptors of a code that is completed again", async () => {
    const category = "\\category{D.3.4|}{Programming Languages}{Processors}[Compilers]";
    const { accept } = await complete(sigAlternate(category));
    assert.equal(await accept(/^D\.3\.4/), sigAlternate(category.replace("|", "")));
  });

  it("completes in \\subjclass", async () => {
    const lipics = acmart("\\subjclass{F.4.1|}").replace("[sigconf]{acmart}", "{lipics-v2016}");
    assert.match(
      await (await complete(lipics)).accept(/^F\.4\.1/),
      /\\subjclass\{F\.4\.1 .*Mathematical Logic\}/,
    );
  });

  it("completes in Markdown's prose", async () => {
    const { accept } = await complete(markdown("**CCS Concepts:** cryptogr|"), "paper.md");
    assert.match(await accept(/^Cryptography$/), /Security and privacy → \W*Cryptography/);
  });

  it("stays silent elsewhere", async () => {
    const { editor, items } = await complete(acmart().replace("The body", "\\emph{crypto|}"));
    assert.equal(items, undefined);
    assert.equal(await editor.ask("textDocument/hover", "main.tex", "crypto"), null);
  });
});

describe("the server's hover", () => {
  shareEditors();

  async function hover(text, at) {
    const capabilities = { textDocument: { hover: { contentFormat: ["markdown"] } } };
    const editor = await editorOn({}, { capabilities });
    await editor.open("main.tex", text);
    return (await editor.ask("textDocument/hover", "main.tex", at)).contents.value;
  }

  it("gives the path, note, support, siblings and counterpart", async () => {
    const text = await hover(acmart(block(TESTING)), "<concept_id>1|");
    assert.match(text, /Under:\*\* Software and its engineering → .* → Software defect analysis/);
    assert.match(text, /^\*\*Software testing and debugging\*\* .*model-written/);
    assert.match(text, /Support in this paper:\*\* \d+%, from “/);
    assert.match(text, /In CCS 1998:\*\* D\.2\.5/);
    assert.match(
      await hover(
        sigAlternate("\\category{D.2.5}{Software Engineering}{Testing and Debugging}"),
        "D.2.5",
      ),
      /Siblings:.*Requirements[^]*In CCS 2012/,
    );
  });

  it("quotes the paper's words, and none of its markup", async () => {
    const title =
      "[software testing](command:evil) <b>debugging</b> ![tests](http://a.invalid/b) $(bug)";
    const text = await hover(acmart(block(TESTING), { title }), "\\ccsdesc");
    assert.match(text, /“[^”]*(?:testing|debugging)/);
    assert.doesNotMatch(text, /(?<!\\)[[\]<>$]|(?<!\\):\/\//);
  });
});
