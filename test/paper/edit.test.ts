import fc from "fast-check";
import assert from "node:assert/strict";
import { applyEdits, composeEdits } from "../../server/src/paper/edit.ts";

const places = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.string({ maxLength: 3 })), {
  maxLength: 5,
});

/** Edits of a text that do not overlap, from the gap before each, its length and its new text. */
function editsOf(text, steps) {
  let end = 0;
  return steps.map(([gap, length, written]) => {
    const start = Math.min(text.length, end + gap);
    end = Math.min(text.length, start + length);
    return { uri: "a", start, end, text: written };
  });
}

describe("composed edits", () => {
  it("do to the first text what each round did in turn", () => {
    const agree = fc.property(fc.string({ minLength: 10 }), fc.array(places), (first, rounds) => {
      let [text, all] = [first, []];
      for (const steps of rounds) {
        const edits = editsOf(text, steps);
        all = composeEdits(all, text, edits);
        text = applyEdits(text, edits);
      }
      assert.equal(applyEdits(first, all), text);
    });
    fc.assert(agree, { seed: 1, numRuns: 1000 });
  });
});
