import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import manifest from "../../package.json" with { type: "json" };
import { manual, MANUAL, SCHEMA, settingsSchema } from "../../scripts/command-reference.ts";
import { createProgram } from "../../server/src/cli/program.ts";
import { escapeControls } from "../../server/src/cli/terminal.ts";
import { ccsLens, folderWith, start } from "../support/command.ts";
import { record } from "./papers.ts";

describe("the command", () => {
  it("tells its version", async () => {
    const { status, stdout } = await ccsLens(["--version"]);
    assert.deepEqual([status, stdout], [0, `${manifest.version}\n`]);
  });

  it("explains each subcommand, with examples", async () => {
    for (const command of createProgram().commands) {
      const { status, stdout } = await ccsLens([command.name(), "--help"]);
      assert.equal(status, 0);
      assert.ok(command.description(), command.name());
      assert.match(stdout, /Examples:/, command.name());
    }
  });

  it("answers wrong usage with status 2 and no results", async () => {
    const usages = [
      "",
      "sugest a",
      "check",
      "check a --format xml",
      "suggest a --top 0",
      "convert H.3",
    ];
    for (const usage of usages) {
      const { status, stdout, stderr } = await ccsLens(usage.split(" ").filter(Boolean));
      assert.deepEqual([status, stdout], [2, ""], usage);
      assert.match(stderr, /^(ccs-lens|Usage): /);
    }
  });

  it("ends quietly when its reader has seen enough", async () => {
    const cwd = folderWith({ "corpus.jsonl": record({}).repeat(5000) });
    const child = start(["suggest", "corpus.jsonl"], { cwd });
    child.stdout.once("data", () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
    assert.deepEqual([status, stderr], [0, ""]);
  });

  it("spells out what a terminal would obey, and keeps the meaning of JSON", () => {
    const hostile = "\x1b[2J\x9b1m\x07a\rb\u202e";
    assert.equal(escapeControls(hostile), String.raw`\u001b[2J\u009b1m\u0007a\u000db\u202e`);
    assert.equal(escapeControls("é\t→\r\n"), "é\t→\r\n");
    assert.equal(JSON.parse(escapeControls(JSON.stringify(hostile))), hostile);
  });

  it("has a current reference and settings schema", async () => {
    const remedy = "Run: npx tsx scripts/command-reference.ts";
    assert.equal(readFileSync(MANUAL, "utf8"), manual(), remedy);
    assert.equal(readFileSync(SCHEMA, "utf8"), await settingsSchema(), remedy);
  });
});
