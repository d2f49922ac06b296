import assert from "node:assert/strict";
import { join } from "node:path";
import { runOnWorkers } from "../../server/src/node/workers.ts";
import { folderWith } from "../support/command.ts";

const WORKER = `import { setTimeout } from "node:timers/promises";
import workerpool from ${JSON.stringify(import.meta.resolve("workerpool"))};
const run = async ({ files: [{ name }] }) => {
  if (name === "crash") process.exit(1);
  await setTimeout({ slow: 200, endless: 1e9 }[name] ?? 0);
  return [{ result: name }];
};
workerpool.worker({ run });`;

describe("jobs on other threads", () => {
  const script = join(folderWith({ "worker.mjs": WORKER }), "worker.mjs");
  const run = (names, signal) =>
    runOnWorkers(
      {},
      names.map((name) => ({ files: [{ name }] })),
      { background: true, signal },
      script,
    );

  it("give their results in order, past one that is slow and one that crashes", async () => {
    const rest = Array.from({ length: 400 }, (_, at) => String(at));
    const results = [];
    for await (const [{ result, skipped }] of run(["slow", "crash", ...rest]))
      results.push(result ?? skipped.replace(/: .*/, ""));
    assert.deepEqual(results, ["slow", "crash met a bug in CCS Lens", ...rest]);
  });

  it("stop at a signal, even in the middle of one", async () => {
    const stop = new AbortController();
    const results = run(["first", "endless", "last"], stop.signal);
    assert.deepEqual((await results.next()).value, [{ result: "first" }]);
    const next = results.next();
    stop.abort();
    await assert.rejects(next, { name: "AbortError" });
  });
});
