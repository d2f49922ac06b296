import assert from "node:assert/strict";
import { join } from "node:path";
import { uriOf } from "../../server/src/node/files/disk.ts";
import { diskFeedback } from "../../server/src/node/models/feedback.ts";
import { ccsLens, folderWith } from "../support/command.ts";

describe("ccs-lens feedback", () => {
  it("lists what is kept, and erases it by paper or all at once", async () => {
    const cwd = folderWith();
    const env = { CCS_LENS_HOME: (process.env.CCS_LENS_HOME = folderWith()) };
    const run = (line) => ccsLens(line.split(" "), { cwd, env });
    const text = { title: "On loops", abstract: "", keywords: [] };
    const [a, b] = ["a.tex", "b.tex"].map((name) => uriOf(join(cwd, name)));
    diskFeedback().record({
      paper: a,
      scheme: "ccs1998",
      concept: "D.3.4",
      verdict: "declared",
      text,
    });
    diskFeedback().record({ paper: b, scheme: "ccs1998", concept: "D.3.4", verdict: "rejected" });

    assert.match(
      (await run("feedback")).stdout,
      /a\.tex\n.* declared +D\.3\.4 Processors.*\n.*b\.tex\n.* dismissed /,
    );
    assert.deepEqual(
      (await run("feedback a.tex --format json")).json.map((kept) => kept.text),
      [text],
    );
    assert.equal((await run("feedback --erase a.tex")).stdout, "Erased 1 choice.\n");
    assert.deepEqual(
      (await run("feedback --format json")).json.map(({ paper }) => paper),
      [b],
    );
    await run("feedback --erase");
    assert.equal((await run("feedback")).stdout, "");
  });
});
