import fc from "fast-check";
import assert from "node:assert/strict";
import { topK, approximateTopK } from "../../server/src/model/math/top-k.ts";

describe("the best scores", () => {
  it("are those that a sort finds; the rough ones add only near ties", () => {
    const anyScores = fc
      .array(fc.integer({ min: -50, max: 500 }))
      .map((values) => new Float32Array(values));
    fc.assert(
      fc.property(anyScores, fc.integer({ min: 1, max: 8 }), (scores, count) => {
        const sorted = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, count);
        assert.deepEqual(topK(scores, count), sorted);
        const positive = sorted.filter((at) => scores[at] > 0);
        const rough = approximateTopK(scores, count);
        assert.ok(positive.every((at) => rough.includes(at)));
        assert.ok(rough.every((at) => scores[at] > 0.96 * scores[positive.at(-1)]));
      }),
      { seed: 1 },
    );
  });
});
