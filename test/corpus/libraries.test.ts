import assert from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import { readCorpus } from "../../server/src/corpus/read.ts";
import { readPathList } from "../../server/src/taxonomy/path-list.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";
import { schemes } from "../support/shipped.ts";

const COMPILERS = "10011007.10011006.10011041";
const read = (text, name, options?) => readCorpus(() => [text], name, schemes, options);
const records = (text, name, options?) =>
  read(text, name, options).records.map(({ record }) => record);

describe("a library's export", () => {
  const path = "Software and its engineering → Compilers";
  const exports = {
    "endnote.ris": `Provider: A library\n\nTY  - JOUR\nID  - p1\nT1  - R&amp;D on <i>loops</i>\nN2  - We inline\ncalls.\nKW  - inlining\nloops\nKW  - ${path}\nPY  - 2020/03/01/\nDO  - 10.1/x\nER  -\n`,
    "dspace.csv": stringify([
      [
        "id",
        "dc.title[en]",
        "dc.title[pt]",
        "dc.description.abstract[]",
        "dc.subject[en_US]",
        "dc.subject.classification",
        "dc.date.issued",
      ],
      [
        "p1",
        "R&D on loops||Another title",
        "",
        "We inline calls.",
        "inlining||loops",
        "Compilers::c41::600",
        "2020-03",
      ],
    ]),
    "zotero.csv": stringify([
      [
        "Key",
        "Publication Year",
        "Title",
        "DOI",
        "Abstract Note",
        "Manual Tags",
        "Automatic Tags",
        "Code",
      ],
      [
        "p1",
        "2020",
        "R&amp;D on loops",
        "10.1/x",
        "We inline calls.",
        "Compilers; loops",
        "inlining",
        "",
      ],
    ]),
    "biblatex.bib": String.raw`@online{p1, title = {{R\&amp;D} on loops}, date = {2020-03-01},
      abstract = {<p>We inline calls.</p>}, keywords = {inlining, ${path.replace(" → ", "~")}, loops}}`,
  };
  for (const [name, text] of Object.entries(exports)) {
    it(`gives the same paper from ${name}`, () => {
      const [{ id, title, abstract, keywords, ccs2012, year }, ...others] = records(text, name);
      assert.deepEqual(
        [id, title, abstract, keywords, ccs2012.map((it) => it.id), year, others],
        ["p1", "R&D on loops", "We inline calls.", ["inlining", "loops"], [COMPILERS], 2020, []],
      );
    });
  }

  it("keeps in BibTeX what a library did not escape, and still reads LaTeX", () => {
    const abstracts = {
      "Q&A in C# with log_parser, &lt;1 ms": "Q&A in C# with log_parser, <1 ms",
      "From $5 to $10 in ~3 days, or 2^10 at 5%": "From $5 to $10 in ~3 days, or 2^10 at 5%",
      "Fig.~3 has $x_1$ and {\\(\\lambda\\)}, \\$2 and a\\_b": "Fig. 3 has x1 and λ, $2 and a_b",
    };
    for (const [written, seen] of Object.entries(abstracts))
      assert.equal(records(`@misc{a, abstract = {${written}}}`, "c.bib")[0].abstract, seen);
  });

  it("skips a comment between BibTeX fields, and keeps a % in a value", () => {
    const entry = `@misc{a, % from "DBLP" {\n  title = "5% Faster", % check\n  abstract = {By 9%,\n or 8%} % no comma\n}`;
    const [{ title, abstract }] = records(entry, "c.bib");
    assert.deepEqual([title, abstract], ["5% Faster", "By 9%, or 8%"]);
  });

  it("ends an RIS record at the next one, even with no ER", () => {
    const found = read("TY  - JOUR\nTI  - A\nTY  - JOUR\nTI\u00a0 – B", "-").records;
    assert.deepEqual(
      found.map(({ line, record }) => [line, record.title]),
      [
        [1, "A"],
        [3, "B"],
      ],
    );
  });
});

describe("a keyword", () => {
  const keywordsOf = (keywords, options?) =>
    records(
      stringify([
        ["title", "keywords"],
        ["A", keywords],
      ]),
      "c.csv",
      options,
    )[0];

  it("is a label if it is a code, an id or a path, which may hold commas", () => {
    const path = "Information systems > Extraction, transformation and loading";
    const record = keywordsOf(`Compilers, ${path}, ${COMPILERS}, A > B testing`);
    assert.deepEqual(record.keywords, ["Compilers", "A > B testing"]);
    assert.deepEqual(record.labels, [path, COMPILERS]);
    assert.deepEqual(keywordsOf("C. elegans, D.3.1").labels, ["D.3.1"]);
  });

  it("is a label by its name alone if the user names its column", () => {
    const { keywords, ccs2012 } = keywordsOf("Compilers, loops", { column: "keywords" });
    assert.deepEqual([keywords, ccs2012[0].id], [["loops"], COMPILERS]);
  });

  it("names a concept of a user's tree, unless the file has a column of labels", () => {
    const taxonomy = new Taxonomy(readPathList("Fruit > Fig", "t"));
    const { keywords, labels } = keywordsOf("fig, jam", { taxonomy });
    assert.deepEqual([keywords, labels], [["jam"], ["fig"]]);
    const table = "title,keywords,labels\nA,fig,\nB,,Fruit";
    assert.equal(records(table, "c.csv", { taxonomy })[0].labels, undefined);
  });
});

describe("two stray quotes", () => {
  for (const separator of ["\t", ",", ";"]) {
    it(`never join rows in silence, with ${JSON.stringify(separator)} between cells`, () => {
      for (const closing of ['C|5"|Routers', 'C 5"|c|Routers', 'C|c|Routers"']) {
        const text = `title|abstract|labels\n"Why|a|Robotics\nB|b|Compilers\n${closing}\nD|d|`;
        const { records, skips } = read(text.replaceAll("|", separator), "c.csv");
        assert.equal(records.length, 1);
        assert.match(`${skips[0].line} ${skips[0].reason}`, /^2 opens a quote .* line 4/);
      }
    });
  }

  it("are not suspected in a cell of several paragraphs", () => {
    const abstract = "One, two.\nOf 1,000 loops, some are slow.\nSee f(a,b).";
    assert.deepEqual(
      read(
        stringify([
          ["title", "abstract"],
          ["A", abstract],
        ]),
        "c.csv",
      ).skips,
      [],
    );
  });
});
