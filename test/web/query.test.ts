import { signal } from "@preact/signals";
import assert from "node:assert/strict";
import { query } from "../../web/src/state/query.ts";

describe("a query", () => {
  it("never lets a stale answer or error overwrite a newer one", async () => {
    const [question, asked] = [signal(0), []];
    const answer = query((abort) => {
      const at = question.value;
      return new Promise((resolve, reject) => (asked[at] = { resolve, reject, abort }));
    });
    question.value = 1;
    question.value = 2;
    asked[2].resolve("new");
    asked[1].resolve("old");
    asked[0].reject(new Error("older"));
    await new Promise(setImmediate);
    assert.deepEqual(answer.value, { value: "new" });
    assert.deepEqual(
      asked.map(({ abort }) => abort.aborted),
      [true, true, false],
    );
  });
});
