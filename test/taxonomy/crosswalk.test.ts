import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { convert, convertAll } from "../../server/src/taxonomy/crosswalk.ts";
import { resolve } from "../../server/src/taxonomy/lookup.ts";

const { ccs2012, ccs1998 } = schemes;
const to2012 = (code, ...descriptors) =>
  convert({ concept: ccs1998.get(code), descriptors }, "ccs2012", schemes).map(
    ({ concept }) => concept.label,
  );
const to1998 = (label) =>
  convert({ concept: resolve(ccs2012, label)[0] }, "ccs1998", schemes).map(
    ({ concept, descriptors = [] }) => [concept.id, ...descriptors].join("/"),
  );

describe("convert", () => {
  it("goes by a 1998 code's descriptors, in any case, each one's best first", () => {
    const found = to2012("D.3.4", "interpreters", "Parsing");
    assert.deepEqual(found.slice(0, 2), ["Interpreters", "Parsers"]);
  });

  it("goes by the code where there is no descriptor, or only one outside the tree", () => {
    assert.deepEqual(to2012("H.3.3"), ["Information retrieval"]);
    assert.deepEqual(to2012("H.3.3", "Lucene"), ["Information retrieval"]);
  });

  it("prefers the 1998 node of the same name", () => {
    assert.equal(to1998("Compilers")[0], "D.3.4/Compilers");
    assert.equal(to1998("Graph algorithms")[0], "G.2.2/Graph algorithms");
  });

  it("takes a concept newer than 1998 where its ancestors go", () => {
    assert.equal(to1998("Mobile platform security")[0], "D.4.6");
  });

  it("has a counterpart for every concept of both schemes, and never a retired one", () => {
    for (const concept of ccs1998.concepts) {
      assert.ok(convert({ concept }, "ccs2012", schemes).length > 0, concept.id);
    }
    for (const concept of ccs2012.concepts) {
      const found = convert({ concept }, "ccs1998", schemes);
      assert.ok(found.length > 0, concept.id);
      assert.ok(!found.some(({ concept }) => concept.retired), concept.id);
    }
  });

  it("leaves a concept of the wanted scheme as it is, and has nothing for a General Term", () => {
    const from = { concept: ccs1998.get("D.3.4"), descriptors: ["Compilers"] };
    assert.deepEqual(convert(from, "ccs1998", schemes), [from]);
    assert.deepEqual(convert({ concept: schemes.terms.get("Theory") }, "ccs2012", schemes), []);
  });
});

describe("convertAll", () => {
  it("takes an area's Miscellaneous, and not its first topic, where only the area fits", () => {
    const [concept] = resolve(ccs2012, "Impact on the environment");
    assert.equal(convertAll([{ concept }], "ccs1998", schemes)[0].concept.id, "B.m");
  });
});
