import assert from "node:assert/strict";
import { applyEdits } from "../../server/src/paper/edit.ts";
import { draftOf } from "../../server/src/service/authoring/draft.ts";
import { acmart, COMPILERS, concepts, MISCASED } from "../cli/papers.ts";
import { folderWith } from "../support/command.ts";
import { serviceIn } from "../support/service.ts";
import { schemes } from "../support/shipped.ts";

const { service, targets } = serviceIn(folderWith());
const PARSERS = `${COMPILERS}.10011688`;
const ref = (id, weight) => ({ scheme: "ccs2012", id, weight });
const summary = (items) => items.map(({ label, weight }) => `${label} ${weight}`);

async function pasted(text) {
  const bytes = new TextEncoder().encode(text);
  const { value } = await service.read([{ ...targets("text")[0], bytes }]).next();
  return draftOf({ models: { schemes } }, value, {});
}

const proposal = async (text) => service.propose(await pasted(text));

async function mended(text, chosen) {
  const { edits, remaining } = await service.mend(await pasted(text), chosen);
  assert.deepEqual(remaining, []);
  return applyEdits(text, edits);
}

describe("a first selection", () => {
  it("is the recommended set, for a paper with no concepts", async () => {
    const { selection, suggested } = await proposal(acmart());
    assert.ok(selection[0].id.startsWith(COMPILERS));
    assert.deepEqual(
      selection,
      suggested.filter((it) => it.recommended),
    );
  });

  it("has the certain fixes in it", async () => {
    const { selection, findings } = await proposal(MISCASED);
    assert.deepEqual(summary(selection), ["Compilers 500"]);
    assert.match(findings[0].certainFix, /Compilers/);
  });

  it("mends a misspelt concept, and keeps the low weight of one that states none", async () => {
    const { selection, findings } = await proposal(String.raw`
\ccsdesc{Theory of computation~Type theory}
\ccsdesc[500]{Software and its engineering~Compiler}`);
    assert.deepEqual(summary(selection), ["Type theory 100", "Compilers 500"]);
    assert.equal(findings[0].line, 3);
  });

  it("makes no guess where many labels hold a made-up one's words", async () => {
    const { selection } = await proposal(String.raw`
\ccsdesc[500]{Software and its engineering~Software Engineering}
\ccsdesc[300]{Software and its engineering~Static analysis}`);
    assert.deepEqual(summary(selection), ["Automated static analysis 300"]);
  });

  it("is what ACM's printed line names, even with no lead", async () => {
    const { selection, findings } = await proposal(
      "• Networks → Routers; • Theory of computation → Logic.",
    );
    assert.deepEqual([selection.map(({ label }) => label), findings], [["Routers", "Logic"], []]);
  });

  it("keeps every descriptor of a repeated 1998 code", async () => {
    const ccs = String.raw`\category{D.3.4}{Programming Languages}{Processors}[Compilers]
\category{D.3.4}{Programming Languages}{Processors}[Parsing]
\category{Z.9.9}{No}{Such}`;
    const { selection } = await proposal(acmart({ ccs }).replace("acmart", "sig-alternate"));
    assert.deepEqual(selection[0].descriptors, ["Compilers", "Parsing"]);
  });

  for (const block of [concepts(), "CCS Concepts: • Software and its engineering → Compilers"]) {
    it(`comes with suggestions from the text above ${block.slice(0, 14)}`, async () => {
      const { paper } = await pasted(`Fast Code\n\nWe compile.\n\n% A comment\n\n${block}`);
      assert.deepEqual([paper.title, paper.abstract], ["Fast Code", "We compile."]);
      assert.equal(paper.declarations[0].entries[0].concept.id, COMPILERS);
    });
  }
});

describe("mending a paper to match a selection", () => {
  it("changes nothing in one that matches", async () => {
    const text = acmart({ ccs: concepts() });
    assert.equal(await mended(text, [ref(COMPILERS, 500)]), text);
  });

  it("makes only the certain fixes if those are enough", async () => {
    const text = await mended(acmart({ ccs: MISCASED }), [ref(COMPILERS, 500)]);
    assert.equal(text, acmart({ ccs: concepts() }));
  });

  it("writes the selection in its order, after a certain fix, and keeps comments", async () => {
    const ccs = `${MISCASED} % ask Ann\n\\ccsdesc{Made~Up}`;
    const text = await mended(acmart({ ccs }), [ref(PARSERS, 100), ref(COMPILERS, 300)]);
    assert.deepEqual(summary((await proposal(text)).declared), ["Parsers 100", "Compilers 300"]);
    assert.match(text, /% ask Ann/);
    assert.doesNotMatch(text, /^\\ccsdesc\{Made/m);
  });
});

describe("checking a selection", () => {
  it("tells of a concept that a narrower one covers", () => {
    assert.deepEqual(service.checkSelection([ref(PARSERS)]), []);
    assert.match(service.checkSelection([ref(PARSERS), ref(COMPILERS)])[0], /already covered/);
  });
});
