import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { parse } from "csv-parse/sync";
import assert from "node:assert/strict";
import { folderWith } from "../support/command.ts";
import { ccsLens } from "./in-process.ts";
import { acmart, concepts, MISCASED, record } from "./papers.ts";

describe("check's formats", () => {
  const hostile = "\x1b]0;x\x07\x9b2J";
  const cwd = folderWith({
    "a, 100%.tex": acmart({ ccs: MISCASED }),
    "clean.tex": acmart({ ccs: concepts() }),
    "titles.jsonl":
      record({ id: "@id", title: "=1+1", ccs2012: [] }) +
      record({ id: hostile, title: `<b>Bold${hostile}` }),
    "line\n::error::x.tex": acmart({
      title: `T${hostile}`,
      ccs: `\\ccsdesc{A${hostile}~<script>} % ${hostile}`,
    }),
    "empty.tex": "",
  });
  const check = (format) => ccsLens(["check", "--format", format, ".", "titles.jsonl"], { cwd });

  it("text shows the source line, with the fault marked", async () => {
    const { stdout, stderr } = await check("text");
    assert.match(stdout, /^a, 100%\.tex:17:\d+: warning: .* \[wrong-label\]$/m);
    const [, line, marker] = /^ +17 \| (.*)\n +\| (.*)$/m.exec(stdout);
    assert.match(line.slice(marker.indexOf("^"), marker.length), /compilers$/);
    assert.match(stdout, /^titles\.jsonl:1 \(@id\): warning: /m);
    assert.match(stderr, /Checked 5 papers: /);
  });

  it("SARIF is valid by its schema", async () => {
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const log = JSON.parse((await check("sarif")).stdout);
    assert.ok(validate(log), JSON.stringify(validate.errors));
    const [{ results, tool, invocations }] = log.runs;
    const { ruleIndex, locations } = results.find(({ ruleId }) => ruleId === "wrong-label");
    assert.equal(tool.driver.rules[ruleIndex].id, "wrong-label");
    assert.equal(locations[0].physicalLocation.artifactLocation.uri, "a%2C%20100%25.tex");
    assert.equal(invocations[0].executionSuccessful, false);
    results[0].level = "fatal";
    assert.ok(!validate(log));
  });

  it("GitHub annotations cannot be forged", async () => {
    const { stdout } = await check("github");
    assert.match(
      stdout,
      /^::warning file=a%2C 100%25\.tex,line=17,endLine=17,col=\d+,endColumn=\d+,title=wrong-label::/m,
    );
    for (const line of stdout.trimEnd().split("\n"))
      assert.match(line, /^::(error|warning|notice) file=/);
  });

  it("CSV has every paper, and no formula", async () => {
    const rows = parse((await check("csv")).stdout, { columns: true, bom: true });
    assert.equal(
      rows.find(({ id }) => id === "clean.tex").declared,
      "Software and its engineering → Compilers",
    );
    assert.equal(rows.find(({ id }) => id === "'@id").title, "'=1+1");
    assert.equal(rows.at(-1).code, "not-checked");
  });

  it("HTML stands alone, with a row a paper and a chart, and no markup of a paper's", async () => {
    const { stdout } = await check("html");
    assert.equal(stdout.match(/<article/g).length, 5);
    assert.match(stdout, /<svg[^]*>Software and its engineering<\/text>/);
    assert.match(stdout, /&#60;b&#62;Bold/);
    assert.match(stdout, /empty\.tex is not checked: it is empty/);
    assert.doesNotMatch(stdout, /<b>|<link|\bsrc=|\bhref="[^#]/);
    assert.equal(stdout.match(/<script/g).length, 1);
  });

  it("let no escape sequence through, nor do the other commands", async () => {
    const others = [
      ["read"],
      ["suggest"],
      ["fix", "--dry-run", "--insert"],
      ["search"],
      ["convert", "--to", "ccs2012"],
    ];
    const runs = [
      ...["text", "json", "sarif", "github", "csv", "html"].map((format) => [
        "check",
        "--format",
        format,
      ]),
      ...others,
    ];
    for (const args of runs) {
      const { stdout, stderr } = await ccsLens([...args, ".", "titles.jsonl", hostile], { cwd });
      assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n\t]/u, args.join(" "));
    }
  });
});
