import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { nearest } from "../../server/src/taxonomy/nearest.ts";
import { displayName } from "../../server/src/taxonomy/taxonomy.ts";

const { ccs1998, ccs2012, terms } = schemes;
const COMPILERS = "10011007.10011006.10011041";
const ids = (concepts) => concepts.map(({ id }) => id);

describe("nearest", () => {
  it("puts the label that was meant first", () => {
    const [typo] = nearest(ccs2012, ["Software and its engineering", "Compliers"], 3);
    assert.equal(typo.id, COMPILERS);
    assert.deepEqual(ids(nearest(terms, ["Experiments"], 1)), ["Experimentation"]);
  });

  it("finds a real label under its true area", () => {
    const [moved] = nearest(ccs2012, ["Networks", "Neural networks"], 3);
    assert.equal(moved.label, "Neural networks");
    assert.doesNotMatch(displayName(moved), /^Networks/);
  });

  it("finds where a topic belongs, rather than a label that looks like it", () => {
    for (const [path, label] of [
      ["Fuzzing", /^Software (?:testing|and application security)/],
      ["Software and its engineering~Fuzzing", /^Software testing and debugging$/],
      ["Applied computing~Digital health", /^Health informatics$/],
      ["Security and privacy~Differential Privacy", /^Privacy protections$/],
      ["Security and privacy~Blockchains", /^Distributed systems security$/],
      ["Computing methodologies~Neural network", /^Neural networks$/],
    ])
      assert.match(nearest(ccs2012, path.split("~"), 1)[0].label, label);
  });

  it("prefers a concept near the code that stands beside the label", () => {
    assert.deepEqual(ids(nearest(ccs1998, ["Miscelaneous"], 2, "H.5.9")), ["H.5.m", "H.1.m"]);
    assert.deepEqual(ids(nearest(ccs1998, ["Miscelaneous"], 1, "D2.99")), ["D.2.m"]);
  });

  it("offers nothing for a text that is like no label", () => {
    assert.deepEqual(nearest(ccs2012, ["Qxzzy"], 3), []);
    assert.deepEqual(nearest(ccs2012, [], 3), []);
  });
});
