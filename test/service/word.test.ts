import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/command.ts";
import { run, serviceIn } from "../support/service.ts";
import {
  bold,
  docx,
  HIDDEN_SAMPLE,
  italic,
  listed,
  p,
  read,
  TEMPLATES,
  xmlOf,
} from "../support/word.ts";

const ROUTERS = [bold("• Networks → Routers")];
const XML = xmlOf(["Routers", 500]);
const certain = ({ findings }) =>
  findings.filter(({ severity }) => severity === "error" || severity === "warning");

/** Works out an edit of paper.docx. `save` writes it, and gives the paper as it then reads. */
async function editing(document, work, others = {}) {
  const folder = folderWith({ "paper.docx": docx(document), ...others });
  const path = join(folder, "paper.docx");
  const { service } = serviceIn(folder);
  const [input] = (await run("read", folder, ["paper.docx"])).results;
  const result = await work(service, input);
  const save = () => service.save(result.revisions).then(() => read(readFileSync(path)));
  return { ...result, path, service, save };
}
const fixing = (options?) => (service, input) => service.repair(input, options);
const asking = (request) => (service, input) => service.revise(input, request);

describe("a Word paper", () => {
  it("is known by its content on standard input, and is edited as bytes", async () => {
    const { service, targets } = serviceIn(folderWith());
    const bytes = docx(TEMPLATES.primary(ROUTERS, XML));
    const { input } = await service.readOne({ ...targets("-")[0], bytes });
    const { revisions } = await service.revise(input, { add: ["Compilers"] });
    const revised = await service.revisedBytes(revisions[0], bytes);
    const { results } = await run("check", { paper: revised }, ["paper"]);
    assert.deepEqual([results[0].origin, results[0].declared.length], ["document", 2]);
  });

  // The finding, and the concepts of both forms after `fix`, if that has a certain fix.
  const PROBLEMS = {
    "a placeholder": [TEMPLATES.submission(), "template-sample"],
    "the 1998 example": [TEMPLATES[1998](), "template-sample"],
    "no concepts": [TEMPLATES.submission(null), "missing-ccs"],
    "the hidden sample": [TEMPLATES.primary(ROUTERS), "template-sample", "Routers 500"],
    "a placeholder beside its own XML": [
      TEMPLATES.primary(undefined, XML),
      "template-sample",
      "Routers 500",
    ],
    "no XML": [TEMPLATES.primary(ROUTERS, ""), "xml-mismatch", "Routers 500"],
    "no printed line": [TEMPLATES.primary(null, XML), "xml-mismatch", "Routers 500"],
    "two weights": [
      TEMPLATES.primary([bold("• Networks → "), italic("Routers")], XML),
      "xml-mismatch",
    ],
    "a wrong letter case": [
      TEMPLATES.primary([bold("• Networks → routers")], XML),
      "wrong-label",
      "Routers 500",
    ],
    "a misspelled label": [
      TEMPLATES.primary([bold("• Networks → Routerrs")], XML),
      "unknown-concept",
      "Routers 500",
    ],
    "a wrong weight": [
      TEMPLATES.primary(ROUTERS, XML.replace("500", "high")),
      "bad-weight",
      "Routers 500",
    ],
    "broken XML": [
      TEMPLATES.primary(ROUTERS, XML.replace("</concept>", "")),
      "malformed-xml",
      "Routers 500",
    ],
    "1998 codes": [
      TEMPLATES.primary(["D.3.4 [Programming Languages]: Processors – Compilers"], ""),
      "wrong-scheme",
      "Compilers 500",
    ],
  };
  for (const [name, [document, code, fixed]] of Object.entries(PROBLEMS)) {
    it(`with ${name} gets ${code}`, async () => {
      const findings = certain((await run("check", { "p.docx": docx(document) })).results[0]);
      assert.deepEqual(
        findings.map((it) => it.code),
        [code],
      );
      assert.doesNotMatch(JSON.stringify(findings), /ccsdesc|CCSXML/);
      const { revisions, remaining, save } = await editing(document, fixing());
      if (!fixed) return assert.deepEqual(revisions, []);
      const paper = await save();
      assert.deepEqual([listed(paper), listed(paper, "xml"), remaining], [[fixed], [fixed], []]);
    });
  }

  it("may choose the concept that the template hides", async () => {
    const line = [bold("• Software and its engineering → Agile software development")];
    const { results } = await run("check", {
      "p.docx": docx(TEMPLATES.primary(line, HIDDEN_SAMPLE)),
    });
    assert.deepEqual(certain(results[0]), []);
  });

  for (const [name, template] of Object.entries(TEMPLATES)) {
    it(`in the ${name} layout takes the recommended concepts`, async () => {
      const { remaining, save } = await editing(template(), fixing({ insert: true }));
      assert.deepEqual(remaining, []);
      assert.match(listed(await save()).join(), /Compilers|D\.3\.4/);
    });
  }

  it("takes and loses a concept by name, in both forms", async () => {
    const added = await (
      await editing(TEMPLATES.primary(), asking({ add: ["Parsers"], weight: 300 }))
    ).save();
    assert.deepEqual([listed(added), listed(added, "xml")], [["Parsers 300"], ["Parsers 300"]]);
    const removed = await (
      await editing(TEMPLATES.primary(ROUTERS, XML), asking({ remove: ["Routers"] }))
    ).save();
    assert.deepEqual(removed.declarations, []);
  });

  it("says so when its Comments property cannot take the XML", async () => {
    const document = { ...TEMPLATES.plain(), comments: "A note" };
    const { omission } = await editing(document, asking({ add: ["Parsers"] }));
    assert.match(omission, /^No XML was written in the Comments property\. It holds other text/);
  });

  it("gives its mended bytes without writing them", async () => {
    const { service, revisions, path } = await editing(TEMPLATES.primary(ROUTERS), fixing());
    const original = readFileSync(path);
    const mended = await service.revisedBytes(revisions[0]);
    assert.deepEqual(listed(await read(mended), "xml"), ["Routers 500"]);
    assert.deepEqual(readFileSync(path), original);
  });

  it("is not saved while Word or LibreOffice has it open, or after it has changed", async () => {
    for (const lock of ["~$paper.docx", "~$per.docx", ".~lock.paper.docx#"]) {
      const { save } = await editing(TEMPLATES.primary(ROUTERS), fixing(), { [lock]: "Ann" });
      await assert.rejects(save(), /paper\.docx is open in Word or LibreOffice/);
    }
    const { path, save } = await editing(TEMPLATES.primary(ROUTERS), fixing());
    writeFileSync(path, docx(TEMPLATES.plain()));
    await assert.rejects(save(), /changed while it was being edited/);
  });

  it("is read as it was saved while Word has it open, and its lock file is no document", async () => {
    const files = { "paper.docx": docx(TEMPLATES.plain()), "~$paper.docx": "Ann" };
    const { ids, notes, failures } = await run("read", files, Object.keys(files));
    assert.deepEqual(ids, ["paper.docx"]);
    assert.match(notes.join(), /is open in Word/);
    assert.match(failures.join(), /lock file/);
  });

  it("is one paper with its PDF, and its response letter stays quiet", async () => {
    const { ids, failures, notes } = await run("check", {
      "paper.docx": docx(TEMPLATES.primary(ROUTERS, XML)),
      "paper.pdf": "%PDF-1.5",
      "~$paper.docx": "Ann",
      "response.docx": docx({ body: p("", "Dear reviewers,") }),
    });
    assert.deepEqual([ids, failures, notes], [["paper.docx"], [], []]);
  });

  it("in the old format is refused, with what to do", async () => {
    const { failures } = await run("check", { "paper.doc": "old" }, ["paper.doc"]);
    assert.match(failures.join(), /Save this old \.doc file from Word as \.docx/);
  });
});
