import assert from "node:assert/strict";
import { ACMART_DEFECTS, ACMART_SOUND } from "../../support/latex-defects.ts";
import {
  BLANK_PAPERS,
  BLOCK,
  CCSDESC,
  edited,
  labelsOf,
  paperWith,
  read,
  tex,
  textAt,
} from "../../support/latex.ts";

const before = (dialect, marker, lines) =>
  BLANK_PAPERS[dialect]["main.tex"].replace(marker, () => `${lines}\n${marker}`);

const OTHER_DEFECTS = [
  ["no \\printccsdesc", "not-printed", before("late sigchi", "\\keywords", BLOCK)],
  [
    "\\printccsdesc too early",
    "not-printed",
    before("late sigchi", "\\keywords", `\\printccsdesc\n${BLOCK}`),
  ],
  [
    "concepts in the preamble and no \\printccsdesc",
    "not-printed",
    before("late sigchi", "\\begin{document}", BLOCK),
  ],
  [
    "\\terms in the class of 2015",
    "not-printed",
    before("sig-alternate-05-2015", "\\keywords", `${BLOCK}\n\\printccsdesc\n\\terms{Theory}`),
  ],
  ["concepts after LIPIcs's abstract", "not-printed", before("lipics-v2021", "\\section", CCSDESC)],
  [
    "\\subjclass in a recent LIPIcs",
    "breaks-build",
    before(
      "lipics-v2021",
      "\\keywords",
      tex`\subjclass{Software and its engineering $\rightarrow$ Compilers}`,
    ),
  ],
  ["ACM's block in an article", "breaks-build", before("article", "\\section", BLOCK)],
];

describe("defects", () => {
  for (const [what, code, source] of [...ACMART_DEFECTS, ...OTHER_DEFECTS]) {
    it(`include ${what}, which one repair cures`, async () => {
      const { defects } = await read(source);
      assert.deepEqual(
        defects.map((defect) => defect.code),
        [code],
      );
      const repaired = await read(edited(source, defects[0].repair.edits));
      assert.deepEqual(repaired.defects, []);
      assert.equal(labelsOf(repaired)[0], "Compilers");
    });
  }

  for (const [what, source] of [
    ...ACMART_SOUND,
    [
      "concepts between LIPIcs's \\maketitle and abstract",
      before("lipics-v2021", "\\begin{abstract}", CCSDESC),
    ],
    ["ACM's commands under a class that we do not know", paperWith(BLOCK, { name: "thesis" })],
    [
      "a \\ccsdesc that the paper defines",
      paperWith(CCSDESC, { name: "article", preamble: tex`\newcommand\ccsdesc[2][]{}` }),
    ],
  ]) {
    it(`do not include ${what}`, async () => assert.deepEqual((await read(source)).defects, []));
  }

  it("are repaired without losing the author's General Terms", async () => {
    for (const name of ["acmart", "lipics-v2021"]) {
      const source = paperWith("\\terms{Design,\nTheory}\\keywords{a}", { name });
      const [{ repair }] = (await read(source)).defects;
      assert.equal(
        edited(source, repair.edits),
        paperWith("% \\terms{Design,\n% Theory}\n\\keywords{a}", { name }),
      );
    }
  });

  it("include an area alone, under a class with the old parser", async () => {
    const { defects } = await read(
      before("late sigchi", "\\keywords", tex`\ccsdesc{Networks}\printccsdesc`),
    );
    assert.deepEqual(
      defects.map(({ code }) => code),
      ["breaks-build"],
    );
  });

  for (const [sound, damaged, marked] of [
    ["<concept>\n", "", "<concept_id>"],
    ["</concept>\n", "", "</ccs2012>"],
    ["</concept_id>", "", "<concept_desc>"],
    ["</ccs2012>", "", "<ccs2012>"],
    ["<concept>", "<c <concept>", "<c"],
    ["</ccs2012>", "</ccs2012><ccs2012 ></ccs2012>", "<ccs2012 >"],
    ["<concept>", "stray <concept>", "stray"],
  ]) {
    it(`mark ${marked} where ${sound.trim()} is damaged, and the concept is still read`, async () => {
      const paper = await read(paperWith(BLOCK.replace(sound, damaged)));
      assert.deepEqual(
        paper.defects.map(({ code, span }) => [code, textAt(paper, span)]),
        [["malformed-xml", marked]],
      );
      assert.deepEqual(
        paper.declarations[0].entries.map(({ concept }) => concept.label),
        ["Compilers"],
      );
    });
  }

  for (const [what, preamble] of [
    ["package", tex`\usepackage{venue}`],
    ["file", tex`\input{../shared/macros}`],
  ]) {
    it(`do not include commands that a ${what} outside the project may define`, async () => {
      for (const name of ["article", "svjour3", "lmcs"]) {
        const paper = await read(paperWith(`${BLOCK}\n\\terms{Theory}`, { name, preamble }));
        assert.deepEqual(paper.defects, [], name);
        assert.deepEqual(labelsOf(paper), ["Compilers"]);
      }
    });
  }

  it("include a command that neither the class nor the project's package defines", async () => {
    const main = paperWith(CCSDESC, { name: "article", preamble: tex`\usepackage{amsmath,venue}` });
    const { defects } = await read({ "main.tex": main, "venue.sty": tex`\def\venue{X}` });
    assert.match(defects[0].message, /article has no \\ccsdesc/);
  });

  it("are never repaired with running text in the preamble", async () => {
    const source = paperWith("", { name: "article", preamble: CCSDESC });
    const [{ repair }] = (await read(source)).defects;
    assert.match(edited(source, repair.edits), /\\begin\{document\}[^]*CCS Concepts/);
  });
});
