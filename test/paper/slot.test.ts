import assert from "node:assert/strict";
import { latexSlot } from "../../server/src/formats/latex/write/slot.ts";
import { companionEdits } from "../../server/src/paper/slot.ts";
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

  it("is not in a comment, after a command, or in one that the class uses otherwise", async () => {
    const { dialect } = await read(paperWith("", { name: "lipics-v2021" }));
    for (const marked of [tex`% \ccsdesc{‸`, `${CCSDESC}‸`, tex`\category{‸`])
      assert.equal(slotAt(marked, dialect), undefined);
    assert.equal(slotAt(tex`\ccsdesc{‸`, dialect).scheme, "ccs2012");
  });

  async function complete(front, name) {
    const marked = paperWith(front);
    const [text, uri, slot] = [marked.replace("‸", ""), uriOf("main.tex"), slotAt(marked)];
    const own = { uri, start: slot.start, end: slot.end, text: slot.write(choice(name)) };
    const paper = await read(
      edited(text, [own, ...companionEdits(await read(text), uri, slot, choice(name))]),
    );
    return paper.declarations.map(({ entries }) =>
      entries.map((it) => `${it.concept.label} ${it.weight.text}`).join(),
    );
  }

  it("adds a new concept to the XML, and replaces one that is retyped", async () => {
    const both = "Compilers 500,Routers 300";
    assert.deepEqual(await complete(`${BLOCK}\n\\ccsdesc[300]{rou‸`, "Routers"), [both, both]);
    assert.deepEqual(await complete(`${BLOCK}\n\\ccsdesc[300]{rou‸}`, "Routers"), [both, both]);
    assert.deepEqual(await complete(`${XML}\n\\ccsdesc[300]{rou‸}`, "Routers"), [
      "Routers 300",
      "Routers 300",
    ]);
  });
});
