import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createProgram } from "../../server/src/cli/program.ts";
import { pdf } from "../collect/pages.ts";
import { closeServers, serve } from "../collect/servers.ts";
import { closeEditors, editorOn } from "../lsp/editor.ts";
import { ccsLens, folderWith } from "../support/command.ts";
import { jsonLines, labPapers } from "../support/corpus.ts";
import { acmart, concepts, markdown } from "./papers.ts";

const TRIPWIRE = fileURLToPath(new URL("tripwire.cjs", import.meta.url));

const RUNS = {
  suggest: ["papers", "lab.jsonl"],
  read: ["papers"],
  check: ["papers", "many", "--format", "html"],
  fix: ["papers", "--insert", "--dry-run"],
  add: ["many/0.tex", "Parsers", "--dry-run"],
  remove: ["many/0.tex", "Compilers", "--dry-run"],
  search: ["compilers"],
  convert: ["H.3.3", "--to", "ccs2012"],
  train: ["lab.jsonl", "--from-scratch", "--out", "model"],
  feedback: [],
  evaluate: ["lab.jsonl", "--format", "html"],
};

describe("the network", () => {
  const environment = { ...process.env };
  let site, cwd;
  const tripped = () => readFileSync(process.env.TRIPWIRE_LOG, "utf8");

  before(async () => {
    site = await serve({ "*": "<p>Nothing</p>" });
    const xml = `<!DOCTYPE ccs2012 SYSTEM "${site.url}/ccs.dtd">\n<ccs2012>`;
    const many = Array.from({ length: 40 }, (_, at) => [
      `many/${at}.tex`,
      acmart({ ccs: concepts() }),
    ]);
    cwd = folderWith({
      "papers/a.tex": acmart({
        ccs: `\\input{${site.url}/a.tex}\n${concepts().replace("<ccs2012>", xml)}`,
      }),
      "papers/b.md": `${markdown()}\n{{< include ${site.url}/b.md >}}\n`,
      "papers/c.pdf": pdf("Ranking Documents"),
      "lab.jsonl": jsonLines(labPapers(12)),
      ...Object.fromEntries(many),
    });
  });
  beforeEach(() => {
    process.env.NODE_OPTIONS = `--require ${JSON.stringify(TRIPWIRE)}`;
    process.env.TRIPWIRE_LOG = join(folderWith({ log: "" }), "log");
  });
  afterEach(async () => {
    await closeEditors();
    delete process.env.NODE_OPTIONS;
    delete process.env.TRIPWIRE_LOG;
    Object.assign(process.env, environment);
  });
  after(closeServers);

  it("is reached by collect, which shows that the tripwire works", async () => {
    await ccsLens(["collect", site.url, "--out", "collected", "--max-pages", "1"], { cwd });
    assert.match(tripped(), /connect/);
  });

  it("is not reached by any other command", async () => {
    const others = createProgram().commands.map((command) => command.name());
    for (const name of others.filter((name) => !["collect", "serve", "mcp"].includes(name))) {
      const { status, stdout, stderr } = await ccsLens([name, ...RUNS[name]], { cwd });
      assert.ok(status < 2 && stdout + stderr, `${name}: ${stderr}`);
      assert.equal(tripped(), "", name);
    }
    assert.deepEqual(site.asked, []);
  });

  it("is not reached by the language server", async () => {
    const editor = await editorOn({}, { folder: cwd });
    for (const name of ["papers/a.tex", "papers/b.md"]) {
      await editor.open(name);
      assert.equal((await editor.ask("textDocument/diagnostic", name)).kind, "full");
      assert.ok((await editor.request("overview", name)).suggested.length > 0);
    }
    await closeEditors();
    assert.equal(tripped(), "");
  });
});
