import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import assert from "node:assert/strict";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { pdf } from "../collect/pages.ts";
import { acmart, block, CRYPTOGRAPHY, sigAlternate, TESTING } from "../lsp/papers.ts";
import { COMMAND, folderWith } from "../support/command.ts";

const TRIPWIRE = fileURLToPath(new URL("../cli/tripwire.cjs", import.meta.url));
const tripped = join(folderWith({ log: "" }), "log");
const clients = [];

/** The SDK's client, on the real command. `roots` is asked at each call. */
async function connect({ cwd, roots, folders = [], options = {} }) {
  const capabilities = roots ? { roots: {} } : {};
  const client = new Client({ name: "test", version: "1" }, { capabilities, ...options });
  if (roots) {
    client.setRequestHandler("roots/list", () => ({
      roots: roots().map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  }
  const env = {
    CCS_LENS_HOME: folderWith(),
    NODE_OPTIONS: `--require ${JSON.stringify(TRIPWIRE)}`,
    TRIPWIRE_LOG: tripped,
  };
  const args = [COMMAND, "mcp", ...folders];
  clients.push(client);
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  const call = (isError) => async (name, input) => {
    const result = await client.callTool({ name: `${name}_concepts`, arguments: input });
    const [{ text }] = result.content;
    assert.equal(!!result.isError, isError, text);
    return text;
  };
  return { client, call: call(false), refusal: call(true) };
}

const concepts = [{ id: TESTING, weight: 500 }];
const SECRET = acmart("", { title: "Secret Flaky Tests" });

describe("the MCP server", () => {
  let client, call, refusal, roots;
  const outside = folderWith({ "paper.tex": SECRET, "title.tex": "\\title{Secret}" });
  const textOf = (name, folder = roots[0]) => readFileSync(join(folder, name), "utf8");
  const workIn = (files) => (roots = [folderWith(files)])[0];

  before(async () => {
    ({ client, call, refusal } = await connect({ cwd: outside, roots: () => roots }));
  });
  beforeEach(() => workIn({ "main.tex": acmart() }));
  afterEach(() => {
    assert.equal(readFileSync(tripped, "utf8"), "", "It opened a connection.");
    assert.equal(textOf("paper.tex", outside), SECRET);
  });
  after(() => Promise.all(clients.map((it) => it.close())));

  it("has four tools, of which one writes", async () => {
    const { tools } = await client.listTools();
    assert.deepEqual(
      tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
      [
        ["suggest_concepts", true],
        ["search_concepts", true],
        ["check_concepts", true],
        ["declare_concepts", false],
      ],
    );
  });

  it("suggests forty candidates for a file, and says what it declares", async () => {
    workIn({ "main.tex": acmart(block(CRYPTOGRAPHY)) });
    const text = await call("suggest", { path: "main.tex" });
    assert.equal(text.match(/%$/gm).length, 40);
    assert.match(text, /now declares:\n.*Cryptography \| 500/);
    assert.doesNotMatch(text, /The body/);
  });

  it("suggests for a text, in the scheme that is asked for", async () => {
    const paper = { title: "Finding Flaky Tests", keywords: ["software testing"] };
    assert.ok((await call("suggest", paper)).includes(TESTING));
    assert.match(await call("suggest", { ...paper, scheme: "ccs1998" }), /^D\.2\.5 /m);
    assert.match(await refusal("suggest", {}), /Give a path/);
  });

  it("takes one paper, and tells nothing of a file that is none", async () => {
    workIn({ "a.tex": acmart(), "b/b.tex": acmart(), ".env": "KEY=secret words here" });
    assert.match(await refusal("suggest", { path: "." }), /several papers/);
    assert.match(await refusal("suggest", { path: "c.tex" }), /no such file/);
    assert.doesNotMatch(await refusal("suggest", { path: ".env" }), /secret/);
  });

  it("searches", async () => {
    const { suggestions } = JSON.parse(await call("search", { query: "cryptography" }));
    assert.equal(suggestions[0].id, CRYPTOGRAPHY);
  });

  it("checks a file or a text", async () => {
    const codes = async (input) =>
      JSON.parse(await call("check", input)).papers[0].findings.map(({ code }) => code);
    assert.deepEqual(await codes({ path: "main.tex" }), ["missing-ccs"]);
    const text = "\\ccsdesc[500]{Computing methodologies~Large language models}";
    assert.ok((await codes({ text })).includes("unknown-concept"));
  });

  it("declares exactly what is named, in the file that holds the concepts", async () => {
    workIn({ "main.tex": acmart("\\input{ccs}"), "ccs.tex": block(CRYPTOGRAPHY) });
    const result = await call("declare", { concepts, path: "main.tex" });
    assert.match(result, /Saved ccs\.tex\.[^]*Removed:\n.*Cryptography/);
    assert.match(textOf("ccs.tex"), /\\ccsdesc\[500\]\{.*~Software testing and debugging\}/);
    assert.doesNotMatch(textOf("ccs.tex"), /Cryptography/);
    const again = { concepts: [{ id: TESTING }], path: "main.tex" };
    assert.match(await call("declare", again), /Nothing had to change/);
  });

  it("replaces an invented concept too", async () => {
    const invented = "\\ccsdesc[500]{Computing methodologies~Large language models}";
    for (const declaration of [invented, `${block(TESTING)}\n${invented}`]) {
      workIn({ "main.tex": acmart(declaration) });
      const result = await call("declare", { concepts, path: "main.tex" });
      assert.match(result, /Removed:\n.*Large language models"$/);
      assert.doesNotMatch(textOf("main.tex"), /Large language/);
    }
  });

  it("tells of the problems that remain", async () => {
    workIn({ "main.tex": sigAlternate() });
    const result = await call("declare", { concepts: [{ id: "D.2.5" }], path: "main.tex" });
    assert.match(result, /remain:\n.*\[missing-terms\]/);
  });

  it("keeps General Terms when only categories are named", async () => {
    workIn({ "main.tex": sigAlternate("\\category{E.3}{Data}{Data Encryption}\n\\terms{Design}") });
    await call("declare", { concepts: [{ id: "D.2.5" }], path: "main.tex" });
    assert.match(textOf("main.tex"), /\\category\{D\.2\.5\}[^]*\\terms\{Design\}/);
  });

  it("gives each form where there is no path", async () => {
    const { latex, xml, line, arxiv } = JSON.parse(await call("declare", { concepts }));
    assert.match(latex, /\\ccsdesc\[500\]/);
    assert.ok(xml.includes(TESTING));
    assert.equal(
      line.replace(/\.$/, ""),
      "• Software and its engineering → Software testing and debugging",
    );
    assert.match(arxiv, /D\.2\.5/);
  });

  it("refuses an unknown concept with the nearest real ones, and writes nothing", async () => {
    for (const id of ["Cryptografy", `${CRYPTOGRAPHY}.99999999`, "10002951.10002979", "10002978"]) {
      const input = { concepts: [...concepts, { id }], path: "main.tex" };
      assert.ok((await refusal("declare", input)).includes(`${CRYPTOGRAPHY} | `), id);
    }
    await refusal("declare", { concepts: [{ id: TESTING, weight: 7 }], path: "main.tex" });
    await refusal("declare", { concepts: [], path: "main.tex" });
    assert.equal(textOf("main.tex"), acmart());
  });

  it("does not edit a PDF", async () => {
    workIn({ "paper.pdf": pdf("Ranking Documents") });
    assert.match(await refusal("declare", { concepts, path: "paper.pdf" }), /cannot be edited/);
  });

  it("refuses a path or a link that leaves the roots, though it is the working folder", async () => {
    symlinkSync(join(outside, "paper.tex"), join(roots[0], "link.tex"));
    symlinkSync(outside, join(roots[0], "folder"));
    const absolute = join(outside, "paper.tex");
    const paths = [absolute, relative(roots[0], absolute), "link.tex", "folder/paper.tex"];
    for (const path of paths) {
      for (const tool of ["suggest", "check", "declare"])
        assert.match(await refusal(tool, { path, concepts }), /lies outside/);
    }
  });

  it("reads no include outside the roots, and writes none", async () => {
    const ccs = join(folderWith({ "ccs.tex": block(CRYPTOGRAPHY) }), "ccs.tex");
    const includes = `\\input{${outside}/title}\\input{link}\\input{ccs}`;
    const root = workIn({ "main.tex": acmart(includes) });
    symlinkSync(join(outside, "title.tex"), join(root, "link.tex"));
    symlinkSync(ccs, join(root, "ccs.tex"));
    assert.doesNotMatch(await call("suggest", { path: "main.tex" }), /Secret|now declares/);
    await refusal("declare", { concepts, path: "main.tex" });
    assert.equal(readFileSync(ccs, "utf8"), block(CRYPTOGRAPHY));
  });

  it("obeys no settings above the roots, and loads no model outside them", async () => {
    const above = folderWith({ ".ccs-lens.json": '{"scheme": "ccs1998"}', "root/.keep": "" });
    roots = [join(above, "root")];
    assert.equal(JSON.parse(await call("search", { query: "testing" })).scheme, "ccs2012");
    symlinkSync(outside, join(roots[0], "link"));
    for (const model of [outside, "link"]) {
      writeFileSync(join(roots[0], ".ccs-lens.json"), JSON.stringify({ model, trust: true }));
      assert.match(await refusal("search", { query: "testing" }), /model outside/);
    }
  });

  it("finds a relative path in any root, unless two have it", async () => {
    roots.push(folderWith({ "main.tex": acmart(), "second.tex": acmart() }));
    await call("check", { path: "second.tex" });
    assert.match(await refusal("declare", { concepts, path: "main.tex" }), /Several roots/);
  });

  it("asks a client of the 2026 protocol for its roots too", async () => {
    const options = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
    const { call, refusal } = await connect({ cwd: outside, roots: () => roots, options });
    await call("declare", { concepts, path: "main.tex" });
    assert.match(await refusal("check", { path: outside }), /lies outside/);
  });

  it("keeps to the working folder for a client without roots", async () => {
    const { call, refusal } = await connect({ cwd: roots[0] });
    await call("declare", { concepts, path: "main.tex" });
    assert.match(await refusal("check", { path: outside }), /lies outside/);
  });

  it("does not share the whole disk", async () => {
    const { refusal } = await connect({ cwd: parse(outside).root });
    assert.match(await refusal("check", { path: outside }), /ccs-lens mcp FOLDER/);
  });

  it("keeps to the folders that the user names, whatever the client's roots", async () => {
    const { call, refusal } = await connect({ folders: roots, roots: () => [outside] });
    await call("declare", { concepts, path: "main.tex" });
    assert.match(await refusal("check", { path: outside }), /lies outside/);
  });
});
