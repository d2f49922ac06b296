import assert from "node:assert/strict";
import { latexSlot } from "../../server/src/formats/latex/write/slot.ts";
import { xmlEditsFor } from "../../server/src/paper/keep-in-step.ts";
import {
  BLOCK,
  CCSDESC,
  choice,
  edited,
  paperWith,
  read,
  tex,
  uriOf,
  XML,
} from "../support/latex.ts";

const slotAt = (marked, dialect?) =>
  latexSlot(marked.replace("‸", ""), marked.indexOf("‸"), dialect);

describe("a slot in LaTeX", () => {
  const CATEGORY = tex`\category{D.3.4}{Programming Languages}{Processors}`;
  for (const [marked, typed, name, expected] of [
    [tex`\ccsdesc[500]{comp‸`, "comp", "Compilers", CCSDESC],
    [tex`\ccsdesc[500]{Networks~R‸outers} % x`, "Networks~R", "Compilers", `${CCSDESC} % x`],
    [tex`\category{‸`, "", "D.3.4", CATEGORY],
    [tex`\category{D.‸2}{Old}{Labels}[Old]`, "D.", "D.3.4", CATEGORY],
    [
      tex`\CCScat{proc‸}`,
      "proc",
      "D.3.4",
      tex`\CCScat{Programming Languages}{D.3.4}{Processors}{}`,
    ],
    [tex`\terms{Design, the‸}`, "the", "Theory", tex`\terms{Design, Theory}`],
    ["\\terms\nT‸h, Design", "T", "Theory", "\\terms\nTheory, Design"],
    [tex`\subjclass{G.3; D.3‸`, "D.3", "D.3.4", tex`\subjclass{G.3; D.3.4 Processors`],
    [tex`\CRclass{G.3 \and ‸}`, "", "D.3.4", tex`\CRclass{G.3 \and D.3.4}`],
  ]) {
    it(`completes ${marked.replace("\n", " ")}`, () => {
      const slot = slotAt(marked);
      const text = marked.replace("‸", "");
      assert.equal(slot.typed, typed);
      assert.equal(
        text.slice(0, slot.start) + slot.write(choice(name)) + text.slice(slot.end),
        expected,
      );
    });
  }

  it("knows a weight and a descriptor", () => {
    assert.equal(slotAt(tex`\ccsdesc[5‸]{`).kind, "weight");
    const { kind, code, typed } = slotAt(`${CATEGORY}[Parsing, Com‸`);
    assert.deepEqual([kind, code, typed], ["descriptor", "D.3.4", "Com"]);
  });

  it("is not in a comment, after a command, in a wrapped label, or in one that the class uses otherwise", async () => {
    const { dialect } = await read(paperWith("", { name: "lipics-v2021" }));
    for (const marked of [
      tex`% \ccsdesc{‸`,
      `${CCSDESC}‸`,
      tex`\category{‸`,
      "\\ccsdesc{A and‸\n  B~C}",
    ])
      assert.equal(slotAt(marked, dialect), undefined);
    assert.equal(slotAt(tex`\ccsdesc{‸`, dialect).scheme, "ccs2012");
  });
});

describe("the XML after a completion", () => {
  const uri = uriOf("main.tex");
  /** `name` is a concept's, or a weight. */
  async function complete(front, name) {
    const marked = paperWith(front);
    const [text, slot] = [marked.replace("‸", ""), slotAt(marked)];
    const chosen = slot.kind === "concept" ? choice(name) : undefined;
    const own = { uri, start: slot.start, end: slot.end, text: chosen ? slot.write(chosen) : name };
    const reread = (texts) => read(texts.get(uri));
    const edits = await xmlEditsFor(await read(text), reread, own, chosen?.concept);
    const paper = await read(edited(text, [own, ...edits]));
    assert.deepEqual(paper.defects, []);
    return paper.declarations.map(({ entries }) =>
      entries.map((it) => `${it.concept?.label} ${it.weight?.text}`).join(),
    );
  }
  const BOTH = "Compilers 500,Routers 300";
  const EMPTY = "\\begin{CCSXML}\n<ccs2012>\n</ccs2012>\n\\end{CCSXML}";

  for (const [what, front, name, expected] of [
    ["gains a concept", `${BLOCK}\n\\ccsdesc[300]{rou‸}`, "Routers", BOTH],
    ["gains it from an open brace", `${BLOCK}\n\\ccsdesc[300]{rou‸`, "Routers", BOTH],
    ["loses the one that is retyped", `${XML}\n\\ccsdesc[300]{rou‸}`, "Routers", "Routers 300"],
    ["is written for the first concept", tex`\ccsdesc[300]{rou‸}`, "Routers", "Routers 300"],
    ["is written with the default weight", tex`\ccsdesc{rou‸}`, "Routers", "Routers 100"],
    ["is filled if it is empty", `${EMPTY}\n\\ccsdesc[300]{rou‸}`, "Routers", "Routers 300"],
    [
      "is written for all",
      `\\ccsdesc[500]{comp‸}\n\\ccsdesc[300]{Networks~Routers}`,
      "Compilers",
      BOTH,
    ],
    ["follows a weight", BLOCK.replace("[500]", "[3‸]"), "300", "Compilers 300"],
    ["follows it from below", `${CCSDESC.replace("[500]", "[‸]")}\n${XML}`, "100", "Compilers 100"],
  ]) {
    it(what, async () => assert.deepEqual(await complete(front, name), [expected, expected]));
  }

  it("keeps the concepts that are not printed yet", async () => {
    const two = XML.replace(
      /<concept>[^]*<\/concept>/,
      (one) => `${one}\n${one.replace(/\d[\d.]{9,}/, choice("Cryptography").concept.id)}`,
    );
    const [inXml] = await complete(`${two}\n\\ccsdesc[300]{rou‸}`, "Routers");
    assert.equal(inXml, "Compilers 500,Cryptography 500,Routers 300");
  });

  it("is not started if an entry that names no concept would be lost", async () => {
    assert.deepEqual(await complete("\\ccsdesc[100]{Own~Words}\n\\ccsdesc[300]{rou‸}", "Routers"), [
      "undefined 100,Routers 300",
    ]);
  });
});
