import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { conceptsWith, learnedExamples } from "../../../server/src/service/feedback.ts";
import { diskFeedback } from "../../../server/src/node/models/feedback.ts";
import { folderWith } from "../../support/command.ts";

const PAPER = "file:///papers/main.tex";
const TEXT = { title: "On loops", abstract: "We unroll them.", keywords: ["loops"] };
let store;
const dismissedFor = (paper) => conceptsWith("rejected", paper, store.list());
const record = (concept, verdict, more = {}) =>
  store.record({ paper: PAPER, scheme: "ccs1998", concept, verdict, ...more });

describe("feedback", () => {
  let folder;
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  beforeEach(() => {
    process.env.CCS_LENS_HOME = folderWith();
    folder = join(process.env.CCS_LENS_HOME, "feedback");
    store = diskFeedback();
  });

  it("keeps a choice beside what the paper declares", () => {
    record("D.3.4", "accepted");
    record("D.3.4", "declared", { text: TEXT });
    assert.equal(store.erase({ verdict: "accepted" }), 1);
    assert.deepEqual(learnedExamples(store.list(), "ccs1998"), [
      { ...TEXT, id: PAPER, labels: ["D.3.4"] },
    ]);
  });

  it("dismisses a concept for its paper alone, until it is accepted", () => {
    record("H.3.3", "rejected");
    assert.deepEqual([dismissedFor(PAPER), dismissedFor("file:///other.tex")], [["H.3.3"], []]);
    record("H.3.3", "accepted");
    assert.deepEqual([dismissedFor(PAPER), files().length], [[], 1]);
  });

  it("of version 1 is listed whole, still holds for its own paper, teaches nothing, and is erased", () => {
    cpSync(new URL("feedback-1", import.meta.url), folder, { recursive: true });
    const stored = files().map((file) => JSON.parse(readFileSync(file, "utf8")));
    assert.deepEqual(
      new Set(store.list().map((entry) => ({ version: 1, ...entry }))),
      new Set(stored),
    );
    assert.equal(dismissedFor(PAPER).length, 2);
    assert.deepEqual(learnedExamples(store.list(), "ccs2012"), []);
    assert.deepEqual([store.erase({ paper: PAPER }), files()], [3, []]);
  });

  it("is stored with a version, for its owner alone", () => {
    record("D.3.4", "accepted");
    assert.equal(JSON.parse(readFileSync(files()[0], "utf8")).version, 2);
    if (process.platform === "win32") return;
    assert.deepEqual(
      [folder, ...files()].map((path) => statSync(path).mode & 0o777),
      [0o700, 0o600],
    );
  });

  it("is erased by concept, by paper or all at once", () => {
    for (const concept of ["A.1", "A.2", "B.1"]) record(concept, "accepted");
    record("A.1", "accepted", { paper: "file:///other.tex" });
    assert.equal(store.erase({ paper: PAPER, concept: "A.1" }), 1);
    assert.equal(store.erase({ paper: PAPER }), 2);
    assert.equal(files().length, 1);
    assert.deepEqual([store.erase(), store.list(), existsSync(folder)], [1, [], false]);
  });

  it("skips files that are damaged or from a later version, and leaves them", () => {
    record("A.1", "accepted");
    const later = readFileSync(files()[0], "utf8").replace('"version":2', '"version":3');
    const odd = { "later.json": later, "cut.json": later.slice(0, 30), "null.json": "null" };
    for (const [name, content] of Object.entries(odd)) writeFileSync(join(folder, name), content);
    record("A.1", "rejected");
    assert.deepEqual([store.list().length, store.unreadable().length, files().length], [1, 3, 4]);
  });

  it("loses nothing when several processes record at once", async () => {
    const module = new URL("../../../server/src/node/models/feedback.ts", import.meta.url).href;
    const script = (window) => `import { diskFeedback } from ${JSON.stringify(module)};
      for (let at = 0; at < 40; at++)
        diskFeedback().record({ paper: "${PAPER}", scheme: "custom", concept: "${window}" + at, verdict: "rejected" });`;
    const run = (window) =>
      promisify(execFile)(process.execPath, [
        "--import",
        "tsx",
        "--input-type=module",
        "--eval",
        script(window),
      ]);
    await Promise.all(["a", "b", "c"].map(run));
    assert.equal(new Set(dismissedFor(PAPER)).size, 120);
  });
});
