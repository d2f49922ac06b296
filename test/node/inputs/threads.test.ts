import assert from "node:assert/strict";
import { join } from "node:path";
import { runJobs } from "../../../server/src/node/inputs/threads.ts";
import { folderWith } from "../../support/command.ts";

const WORKER = `import { parentPort } from "node:worker_threads";
parentPort.on("message", (job) => {
  if (!job) return parentPort.close();
  const { path } = job;
  if (path === "crash") throw new Error("Out of memory");
  while (path === "endless");
  setTimeout(() => parentPort.postMessage([{ result: { path } }]), path === "slow" ? 200 : 0);
});`;

describe("jobs on other threads", () => {
  const script = join(folderWith({ "worker.mjs": WORKER }), "worker.mjs");
  const run = (paths, signal) =>
    runJobs(
      paths.map((path) => ({ path, format: "pdf" })),
      { script },
      { background: true, signal },
    );

  it("give their results in order, past one that is slow and one that crashes", async () => {
    const rest = Array.from({ length: 400 }, (_, at) => String(at));
    const results = [];
    for await (const { path, fault } of run(["slow", "crash", ...rest]))
      results.push(path ?? fault);
    assert.deepEqual(results, [
      "slow",
      "crash met a bug in CCS Lens: Error: Out of memory",
      ...rest,
    ]);
  });

  it("stop at a signal, even in the middle of one", async () => {
    const stop = new AbortController();
    const results = run(["first", "endless", "last"], stop.signal);
    assert.deepEqual((await results.next()).value, { path: "first" });
    const next = results.next();
    stop.abort();
    await assert.rejects(next, { name: "AbortError" });
  });
});
