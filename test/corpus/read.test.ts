import assert from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { readCorpus } from "../../server/src/corpus/read.ts";
import { schemes } from "../support/shipped.ts";
import { InputError } from "../../server/src/input-error.ts";

const COMPILERS = "10011007.10011006.10011041";
const read = (text, name = "c.csv") => readCorpus(() => [text], name, schemes);
const records = (text, name?) => read(text, name).records.map(({ record }) => record);

const PAPER = {
  id: "p1",
  title: "Naïve inlining",
  abstract: 'We inline, and "win" 5% of the time.',
  keywords: ["inlining", "loops"],
  ccs2012: [{ id: COMPILERS, weight: null }],
  ccs1998: [],
  generalTerms: [],
  year: 2020,
};
const HEADER = ["id", "title", "abstract", "keywords", "ccs2012", "year"];
const CELLS = ["p1", PAPER.title, PAPER.abstract, "inlining, loops", COMPILERS, "2020"];
const CSV = stringify([HEADER, CELLS]);

describe("a corpus file", () => {
  it("reads alike wherever its text is cut into pieces", () => {
    const line = JSON.stringify(PAPER);
    for (const text of [` \n${line}\r\n\r\n{\r${line}\n`, JSON.stringify([PAPER], null, 2), CSV]) {
      assert.deepEqual(
        readCorpus(() => [...text], "c", schemes),
        read(text, "c"),
      );
    }
  });

  const forms = {
    "lines.jsonl": `${JSON.stringify(PAPER)}\r\n\r\n`,
    "list.json": JSON.stringify([PAPER], null, 2),
    "strings.jsonl": JSON.stringify(
      Object.fromEntries(HEADER.map((name, at) => [name.toUpperCase(), CELLS[at]])),
    ),
    "plain.csv": CSV,
    "semicolons.csv": `sep=;\r\n${stringify([HEADER, CELLS], { delimiter: ";", record_delimiter: "\r\n" })}`,
    "old-mac.csv": CSV.replaceAll("\n", "\r"),
    "titled.csv": `Title,,,,,\n"Our lab's papers, 2020"\n\n${CSV},,,,,\n\n`,
    "joined.csv": `${CSV}${HEADER.join()}\n`,
    "portuguese.csv": stringify([
      ["ID", "TÍTULO", " Resumo ", "Palavras-chave", "CCS 2012", "Ano"],
      CELLS,
    ]),
    "pandas.csv": stringify([
      ["", ...HEADER],
      [
        "0",
        ...CELLS.with(3, "['inlining', 'loops']")
          .with(4, `[{'id': '${COMPILERS}'}]`)
          .with(5, "2020.0"),
      ],
    ]),
    "spreadsheet.tsv": stringify([HEADER, CELLS], { delimiter: "\t" }),
    "script.tsv": `${HEADER.join("\t")}\n${CELLS.join("\t")}\n`,
    "library.bib": String.raw`% Exported by me@example.org
      @string{what = "inlining"}
      @Article{p1, TITLE = "Na{\"i}ve " # what,
        % note = {left out},
        abstract = {We inline, and "win"
          5% of the time.}, keywords = {inlining; loops}, year = 2020,
        ccs2012 = {Software and its engineering~Compilers},}`,
  };
  for (const [name, text] of Object.entries(forms)) {
    it(`reads the same paper from ${name}`, () => {
      assert.deepEqual(records(text, name), [PAPER]);
      assert.deepEqual(read(text, name).skips, []);
    });
  }

  it("goes by the text where the name says nothing", () => {
    for (const name of ["lines.jsonl", "plain.csv", "library.bib"]) {
      assert.deepEqual(records(forms[name], "-"), [PAPER]);
    }
  });

  it("keeps any text through a table, whatever its separator", () => {
    const text = fc.stringMatching(/^[a-zé",;|']+( [a-zé",;|']+)*$/).map((some) => `x${some}`);
    const rows = fc.array(fc.tuple(text, text), { minLength: 1 });
    fc.assert(
      fc.property(rows, fc.constantFrom(",", ";", "\t"), (cells, delimiter) => {
        const found = records(stringify([["title", "abstract"], ...cells], { delimiter }));
        assert.deepEqual(
          found.map(({ title, abstract }) => [title, abstract]),
          cells,
        );
      }),
      { seed: 1 },
    );
  });

  it("reads a paper with no labels and no id", () => {
    const [record] = records("Title\nOn sorting\n");
    assert.deepEqual([record.id, record.title, record.ccs2012], ["c.csv#1", "On sorting", []]);
  });

  it("keeps the weights and descriptors of what `read` prints", () => {
    const paper = {
      ...PAPER,
      class: "acmart",
      keywords: ["one, with a comma"],
      ccs2012: [{ id: COMPILERS, weight: 300 }],
      ccs1998: [{ id: "D.3.4", descriptors: ["Compilers"] }],
      generalTerms: ["Design"],
      source: "lab",
    };
    assert.deepEqual(records(JSON.stringify(paper), "c.jsonl"), [paper]);
  });

  it("gives labels under a general heading to the scheme that knows them", () => {
    const [newer, older] = records(`title,Label 1,Label 2\nA,Compilers,Nonsense\nB,d.3.4,H.3.3\n`);
    assert.deepEqual(
      newer.ccs2012.map(({ id }) => id),
      [COMPILERS, "Nonsense"],
    );
    assert.deepEqual(
      older.ccs1998.map(({ id }) => id),
      ["D.3.4", "H.3.3"],
    );
  });

  it("keeps a quote that opens a cell of an unquoted TSV", () => {
    const found = records('title\tabstract\n"Why" not\tone\nNext\ttwo\n', "c.tsv");
    assert.deepEqual(
      found.map(({ title }) => title),
      ['"Why" not', "Next"],
    );
  });
});

describe("a faulty corpus file", () => {
  const faulty = {
    "c.jsonl": [
      '{"title": "A"}\n{"title": \n[1]\n{"year": 1}\n{"title": "B"}',
      [2, /not JSON/],
      [3, /not a JSON object/],
      [4, /no title/],
    ],
    "c.csv": [
      'Papers\r\ntitle,abstract\r\nA,"one\r\ntwo"\r\n\r\nC,with, a comma\r\nB,',
      [6, /more cells/],
    ],
    "c.bib": [
      `@misc{a, title={A}}\n\n@misc{x, title=${"{".repeat(50_000)}\n@misc{b, title={B}}`,
      [3, /braces/],
    ],
  };
  for (const [name, [text, ...expected]] of Object.entries(faulty)) {
    it(`loses only the bad parts of ${name}, and gives their lines`, () => {
      assert.deepEqual(
        records(text, name).map(({ title }) => title),
        ["A", "B"],
      );
      const { skips } = read(text, name);
      assert.deepEqual(
        skips.map(({ line }) => line),
        expected.map(([line]) => line),
      );
      for (const [at, [, reason]] of expected.entries()) assert.match(skips[at].reason, reason);
    });
  }

  it("is refused with the cause if nothing can be read", () => {
    assert.throws(() => read(" \n"), /c\.csv is empty/);
    assert.throws(() => read("name,text\na,b"), /must name a "title" or an "abstract" column/);
    assert.throws(() => read("title,abstract\n"), /has no papers/);
    assert.throws(() => read(`title,ccs\nA,${"H.3 ".repeat(9000)}`), /more than 8000 characters/);
    assert.throws(() => read("hello", "c.jsonl"), /has no papers: line 1 is not JSON/);
  });

  it("never joins two rows at a quote that was left open", () => {
    assert.throws(() => read('title,abstract\n\nA,"open\nB,b\n'), /c\.csv:3: a quote/);
    assert.throws(() => read('title,abstract\nA,"open\nB,"closed"\n'), /c\.csv:2: a quote/);
  });

  it("gives papers or an InputError for any text", () => {
    const piece = fc.constantFrom(
      ...'{}[]",;\n\t=#'.split(""),
      "title",
      '"title":',
      '"ccs":',
      "ccs",
      "@a{k,",
      "null",
      "H.3",
      "1",
    );
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 40, size: "max" }),
        fc.constantFrom("c.csv", "c.bib", "c.jsonl"),
        (pieces, name) => {
          try {
            assert.ok(read(pieces.join(""), name).records.length > 0);
          } catch (error) {
            assert.ok(error instanceof InputError, error);
          }
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});
