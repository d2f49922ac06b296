import assert from "node:assert/strict";
import { join, sep } from "node:path";
import { readExamples } from "../../../server/src/node/training/examples.ts";
import { folderWith } from "../../support/command.ts";
import { jsonLines } from "../../support/corpus.ts";
import { nodeHost } from "../../../server/src/node/host.ts";
import { shipped } from "../../support/shipped.ts";

const COMPILERS = "10011007.10011006.10011041";
const SAMPLE = "Embedded systems; Redundancy; Robotics; Network reliability";

const latex = (title, concepts) => String.raw`\documentclass{acmart}\begin{document}\title{${title}}
\begin{abstract}We make loops faster.\end{abstract}
${concepts.map((concept) => String.raw`\ccsdesc[500]{${concept}}`).join("\n")}
\maketitle\end{document}`;

async function examplesIn(files, options?) {
  const folder = folderWith(files);
  const { skips, ...found } = await readExamples(nodeHost(shipped), [folder], options);
  return { ...found, skips: skips.map(({ message }) => message.replaceAll(folder + sep, "")) };
}

describe("the examples at a path", () => {
  it("leave out what the model labelled", async () => {
    const { examples, skips } = await examplesIn({
      "a.csv": "title,ccs\nA,Compilers\nB,Compilers (model-labelled)",
      "b.jsonl": jsonLines([{ title: "C", ccs2012: [{ id: COMPILERS }], modelLabelled: true }]),
    });
    assert.deepEqual(
      examples.map(({ title }) => title),
      ["A"],
    );
    assert.deepEqual(
      skips,
      ["a.csv:3", "b.jsonl:1"].map(
        (place) => `${place} is skipped: its labels are the model's, not its authors'.`,
      ),
    );
  });

  it("come from a folder's papers and corpus files, but not its bibliography", async () => {
    const { examples, skips, errors } = await examplesIn({
      "a/main.tex": latex("From LaTeX", [
        "Software and its engineering~Compilers",
        "Hardware~Teapots",
      ]),
      "more.csv": "title,ccs\nFrom a table,compilers",
      "refs.bib": "@misc{a, title={Cited}} @misc{b, title={Also cited}}",
    });
    assert.deepEqual(
      examples.map(({ title, labels }) => [title, labels]),
      [
        ["From LaTeX", [COMPILERS]],
        ["From a table", [COMPILERS]],
      ],
    );
    assert.deepEqual(errors, []);
    assert.deepEqual(skips, [
      "refs.bib is skipped: none of its entries has labels.",
      `${join("a", "main.tex")} is used without one label: "Hardware → Teapots" is not in ccs2012.`,
    ]);
  });

  it("leave out what cannot teach, each with its reason", async () => {
    const rows = [
      "First,Compilers",
      "FIRST,Compilers",
      `Sample,${SAMPLE}`,
      `Mixed,${SAMPLE}; Compilers`,
      "Bare,",
      "Odd,Teapots",
      "Old,D.3.4",
      "Mangled,1.00E+07",
    ];
    const { examples, skips } = await examplesIn({ "c.csv": ["title,ccs", ...rows].join("\n") });
    assert.deepEqual(
      examples.map(({ title, labels }) => [title, labels]),
      [
        ["First", [COMPILERS]],
        ["Mixed", [COMPILERS]],
      ],
    );
    assert.match(skips.pop(), /^c\.csv:9 is skipped: "1\.00E\+07" is an id that a spreadsheet/);
    assert.deepEqual(skips, [
      "c.csv:3 is skipped: it is a duplicate of c.csv:2.",
      "c.csv:4 is skipped: its concepts are a template's sample.",
      "c.csv:6 is skipped: it has no labels.",
      'c.csv:7 is skipped: "Teapots" is not in ccs2012.',
      "c.csv:8 is skipped: it has no ccs2012 labels, only ccs1998.",
    ]);
  });

  it("are in the scheme that most papers use, unless one is asked for", async () => {
    const files = { "c.csv": "title,ccs1998,terms\nA,D.3.4 Processors---Compilers,Design" };
    const [example] = (await examplesIn(files)).examples;
    assert.deepEqual(
      [example.labels, example.descriptors],
      [["D.3.4"], { "D.3.4": ["Compilers"] }],
    );
    assert.deepEqual((await examplesIn(files, { scheme: "terms" })).examples[0].labels, ["Design"]);
  });

  it("spell a source one way", async () => {
    const { examples } = await examplesIn({
      "c.csv": "title,ccs,source\nA,D.3,Lab\nB,D.3,LAB.\nC,D.3,",
    });
    assert.deepEqual(
      examples.map(({ source }) => source),
      ["Lab", "Lab", undefined],
    );
  });

  it("list their weightiest concept first", async () => {
    const ccs2012 = [
      { id: "10002951.10003260", weight: 100 },
      { id: COMPILERS, weight: 500 },
    ];
    const { examples } = await examplesIn({ "c.jsonl": jsonLines([{ title: "A", ccs2012 }]) });
    assert.equal(examples[0].labels[0], COMPILERS);
  });
});
