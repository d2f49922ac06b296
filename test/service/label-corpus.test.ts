import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { applyPatch } from "diff";
import { unifiedDiff } from "../../server/src/cli/unified-diff.ts";
import { Columns } from "../../server/src/corpus/columns.ts";
import { labelStyle } from "../../server/src/corpus/label-style.ts";
import { readLabels } from "../../server/src/corpus/labels.ts";
import { applyEdits } from "../../server/src/paper/edit.ts";
import { readPathList } from "../../server/src/taxonomy/path-list.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";
import { folderWith } from "../support/command.ts";
import { run, serviceIn } from "../support/service.ts";

const COMPILERS = "10011007.10011006.10011041";
const TITLE = "An optimising compiler for naïve loops";
const ABSTRACT =
  "We present a compiler that vectorises loops, with a new intermediate representation, a register allocator and code generation for several processors.";

async function label(name, content, options?) {
  const folder = folderWith({ [name]: content });
  const { service, targets } = serviceIn(folder);
  const labelOnce = async () => {
    const labelled = await service.labelCorpus(targets(name)[0], options);
    await service.save(labelled.revisions);
    return labelled;
  };
  const { records: counts, revisions } = await labelOnce();
  assert.deepEqual((await labelOnce()).revisions, [], "a second run changes nothing");
  const { results } = await run("read", folder, [name], options);
  const bytes = readFileSync(join(folder, name));
  return { counts, revisions, bytes, text: String(bytes), records: results.map((it) => it.record) };
}

describe("labelling a corpus file", () => {
  const rows = (labelled) => [
    ["A", "Old", labelled],
    [TITLE, ABSTRACT, ""],
    ["Editorial", "TODO", ""],
  ];
  const objects = (key, labelled, none) =>
    rows(labelled).map(([title, abstract, it]) => ({ title, abstract, [key]: it || none }));
  const lines = (values) => values.map((it) => `${JSON.stringify(it)}\r\n`).join("");
  const bibtex = (empty) =>
    rows("Compilers")
      .map(([title, abstract, ccs], at) => {
        const field = ccs || empty ? `\n\tCCS = {${ccs}},` : "";
        return `@misc{k${at},\n\ttitle = {${title}},${field}\n\tabstract = {${abstract}}\n}\n`;
      })
      .join("% A note\n");
  const path = "Software and its engineering~Compilers";
  const files = {
    "ids.csv": [
      `Our papers\n\n${stringify([["title", "abstract", "labels"], ...rows(COMPILERS)])}`,
      `,${COMPILERS} (model-labelled)`,
    ],
    "first.csv": [
      stringify(
        [["title", "abstract", "ccs"], ...rows(path)].map((row) => row.toReversed()),
        {
          delimiter: ";",
          record_delimiter: "\r",
          quoted: true,
          quoted_empty: true,
        },
      ),
      `\r"${path} (model-labelled)`,
    ],
    "short-rows.tsv": [
      `title\tabstract\tyear\tccs\n"A" b\tOld\t\tCompilers\n${TITLE}\t${ABSTRACT}\nEditorial\tTODO`,
      "processors.\t\tCompilers (model-labelled)",
    ],
    "zotero.csv": [
      stringify([
        ["Title", "Abstract Note", "Manual Tags", "Code"],
        ...rows("Compilers").map((row) => [...row, ""]),
      ]),
      "Code,ccs2012\nA,Old,Compilers,,\n",
    ],
    "dspace.csv": [
      stringify([["dc.title[en]", "dc.description.abstract[en]", "dc.subject"], ...rows(path)]),
      "dc.subject,dc.subject.classification\n",
    ],
    "read.jsonl": [
      lines(objects("ccs2012", [{ id: COMPILERS }], [])),
      `"ccs2012":[{"id":"${COMPILERS}","weight":500}`,
    ],
    "list.json": [
      JSON.stringify(objects("labels", ["Compilers"], undefined), null, 2),
      'processors.",\n    "labels": ["Compilers"',
    ],
    "new-field.bib": [bibtex(false), "@misc{k1,\n\tccs = {Compilers (model-labelled)"],
    "empty-field.bib": [bibtex(true), "loops},\n\tCCS = {Compilers (model-labelled)"],
    "c.ris": [
      rows(path)
        .map(
          ([ti, ab, kw]) =>
            `TY  - CONF\r\nTI  - ${ti}\r\nAB  - ${ab}\r\nKW  - ${kw || "loops"}\r\nER  - \r\n`,
        )
        .join("\r\n"),
      "KW  - loops\r\nKW  - Software and its engineering > Compilers (model-labelled)\r\n",
    ],
  };
  for (const [name, [content, expected]] of Object.entries(files)) {
    it(`writes into ${name} in its own way, and takes nothing away`, async () => {
      const { counts, revisions, text, records } = await label(name, content);
      assert.deepEqual(counts, { labelled: 1, hadLabels: 1, abstained: 1 });
      assert.ok(text.replaceAll(/(?<=,)"(?=\d{8})/g, "").includes(expected), text);
      assert.deepEqual(
        records.map(({ ccs2012, modelLabelled }) => [ccs2012[0]?.id, modelLabelled]),
        [
          [COMPILERS, undefined],
          [COMPILERS, true],
          [undefined, undefined],
        ],
      );
      for (const { start, end } of revisions[0].edits)
        assert.match(content.slice(start, end), /^(?:|""|"ccs2012":\[\])$/);
    });
  }

  const table = `title,abstract\n${TITLE},"${ABSTRACT}"\n`;

  it("keeps the file's encoding", async () => {
    for (const [encoding, mark] of [
      ["latin1", ""],
      ["utf16le", "\uFEFF"],
    ] as const) {
      const { bytes } = await label("c.csv", Buffer.from(mark + table, encoding));
      assert.ok(bytes.toString(encoding).startsWith(`${mark}title,abstract,ccs2012\n${TITLE},"`));
    }
  });

  it("uses the scheme of the other records, and leaves text that is not a label", async () => {
    const header = ["title", "abstract", "Q7"];
    const content = stringify([header, ...rows("H.3.3"), [TITLE, ABSTRACT, "ask the author"]]);
    const { text } = await label("c.csv", content, { column: "Q7" });
    const cells = parse(text).map((row) => row[2]);
    assert.match(cells[2], /^D\.3\.4 \(model-labelled\)/);
    assert.equal(cells[4], "ask the author");
  });

  it("writes 2012 concepts beside codes among the keywords, unless it is told a scheme", async () => {
    const content = stringify([["title", "abstract", "keywords"], ...rows("H.3.3")]);
    assert.match((await label("c.csv", content)).text, /^.*,ccs2012\n/);
    assert.match((await label("c.csv", content, { scheme: "ccs1998" })).text, /^.*,ccs1998\n/);
  });

  it("adds no column that a row's extra cell would fall into", async () => {
    await assert.rejects(label("c.csv", `${table}B,one, two\n`), /not changed: line 3 has more/);
  });

  it("refuses a file that is too large to label", async () => {
    const { service, targets } = serviceIn(folderWith({}));
    const file = { ...targets("c.csv")[0], bytes: new Uint8Array(2 ** 28 + 1) };
    await assert.rejects(service.labelCorpus(file), /larger than the limit of 256 MB/);
  });

  it("writes no label that starts a formula, or that would read back as another", () => {
    const taxonomy = new Taxonomy(readPathList("=SUM(A1)\n+ops\nA; B\nA\nB\nx, @y\nPlain", "t"));
    const { nameOf } = labelStyle(new Columns().all, taxonomy);
    for (const concept of taxonomy.concepts) {
      assert.doesNotMatch(nameOf(concept), /^[=+@-]|;|, @/);
      assert.equal(readLabels([nameOf(concept)], taxonomy)[0].concept, concept);
    }
  });

  it("has a diff that applies, however many records change", () => {
    const text = Array.from({ length: 600 }, (_, at) => `${at},\n`).join("");
    const edits = [...text.matchAll(/^\d|\n/gm)].map(({ index }) => {
      return { uri: "c", start: index, end: index, text: index % 7 ? "x" : "\ny" };
    });
    assert.equal(applyPatch(text, unifiedDiff("c", text, edits)), applyEdits(text, edits));
  });
});
