import assert from "node:assert/strict";
import { runsOf } from "../../../server/src/formats/pdf/runs.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { check } from "../../../server/src/rules/check.ts";
import { labelsOf } from "../../support/latex.ts";
import { firstPages, pdfOf, readPdf, run } from "../../support/pdf.ts";
import { run as runService } from "../../support/service.ts";
import { schemes } from "../../support/shipped.ts";

const read = (pages, options) => readPdf("paper.pdf", pdfOf(pages, options));
const findings = (paper) => check(paper, { schemes }).map(({ code }) => code);
const codes = (paper) => declared(paper, "ccs1998").map(({ concept }) => concept.id);
const weights = (paper) => declared(paper, "ccs2012").map(({ weight }) => weight);

const lines = (y, texts, { x = 50, size = 9, leading = 11 } = {}) =>
  texts.map((text, at) => run(text, x, y - leading * at, size));
/** One line of `[text, font, size]`. */
const styled = (y, parts) =>
  parts.map(([text, font, size], at) => run(text, at === 0 ? 50 : undefined, y, size, font));
const heading = (text, y) => run(text, 50, y, 11, "bold");
const TEXT = [
  "We describe a program that sorts lists, and say how well",
  "it does its work on the lists that people really have, and",
  "what it cannot do yet.",
];
const TITLE = run("A Title", 200, 520, 17, "bold");
const TOP = [TITLE, heading("ABSTRACT", 480), ...lines(465, TEXT)];
const CONCEPTS = [...TOP, heading("CCS CONCEPTS", 400)];

describe("a PDF's 1998 codes", () => {
  for (const [kind, runs] of Object.entries({
    "without their first dot": [
      heading("ACM Classification Keywords", 400),
      ...lines(385, ["D3.4. Programming languages: Processors; F3.2 [Semantics]."]),
    ],
    "in a list that is smaller than its lead": [
      ...styled(400, [
        ["Categories and Subject Descriptors ", "bold", 10],
        ["D.3.4;", "roman", 8],
      ]),
      run("F.3.2 [Semantics of Programming Languages]", 50, 390, 8),
    ],
    "as paragraphs of their own": [
      heading("CR Categories and Subject Descriptors", 400),
      ...lines(385, ["D.3.4 [Processors].", "F.3.2 [Semantics]."], { leading: 18 }),
    ],
    "after Springer's lead": styled(400, [
      ["CR Subject Classification ", "bold"],
      ["D.3.4 · F.3.2"],
    ]),
    "after the lead of J.UCS": lines(400, ["Categories: D.3.4, F.3.2"]),
    "with a digit that the font does not explain": lines(400, [
      "CR Categories: D.3.\x01 [Processors]; F.3.2",
    ]),
    "as index terms": lines(400, ["Index Terms: D.3.4 [Processors]; F.3.2 [Semantics]"]),
  })) {
    it(`are read ${kind}`, async () => {
      const paper = await read([[...TOP, ...runs]]);
      assert.deepEqual([codes(paper), findings(paper)], [["D.3.4", "F.3.2"], []]);
    });
  }
});

describe("a PDF's 2012 concepts", () => {
  for (const [kind, runs] of Object.entries({
    "a bullet that is a letter of another font": [
      ...CONCEPTS,
      ...styled(385, [
        ["r", "other"],
        ["Networks → Routers; "],
        ["r", "other"],
        ["Hardware → Sensors and actuators;"],
      ]),
    ],
    "signs that the font does not explain": [
      ...CONCEPTS,
      ...lines(385, ["\x01 Networks \x01 Routers; \x01 Hardware \x01 Sensors and actuators."]),
    ],
    "Word's arrow inside a path": [
      ...CONCEPTS,
      ...lines(385, [
        "• Networks ® Intermediate nodes ® Routers • Hardware ® Sensors and actuators",
      ]),
    ],
    "bullets between the steps of a path, after a lead in the same font": [
      ...TOP,
      ...lines(400, [
        "CCS CONCEPTS • Networks • Intermediate nodes • Routers • Sensors and actuators",
      ]),
    ],
    "the lead of VGTC": [
      ...TOP,
      ...lines(400, ["Index Terms: Networks\x97Routers; Hardware\x97Sensors and actuators"]),
    ],
    "the lead of SIGGRAPH": [
      ...TOP,
      ...lines(400, ["Concepts: •Networks → Routers; •Hardware → Sensors and actuators;"]),
    ],
    "widely spaced lines": [
      ...CONCEPTS,
      ...lines(385, ["• Networks → Routers; • Hardware → Sensors", "and actuators"], {
        leading: 17,
      }),
    ],
    "a figure's label at the top of the next column": [
      ...CONCEPTS,
      ...lines(385, ["• Networks → Routers; • Hardware → Sensors and actuators;"]),
      run("Sender A", 320, 480),
    ],
  })) {
    it(`are read with ${kind}`, async () => {
      const paper = await read([runs]);
      assert.deepEqual(
        [labelsOf(paper), findings(paper)],
        [["Routers", "Sensors and actuators"], []],
      );
    });
  }

  it("keep an area that is declared on its own", async () => {
    const paper = await read([[...CONCEPTS, ...lines(385, ["• Networks • Networks → Routers"])]]);
    assert.deepEqual(labelsOf(paper), ["Networks", "Routers"]);
  });

  it("have weights where each semicolon has its leaf's style", async () => {
    const list = [
      ["•"],
      ["Networks ", "bold"],
      ["→ "],
      ["Routers; ", "italic"],
      ["Bridges and switches; "],
      ["Firewalls;", "bold"],
    ];
    assert.deepEqual(weights(await read([[...CONCEPTS, ...styled(385, list)]])), [300, 100, 500]);
  });

  it("have no weights in LMCS, where only the areas are bold", async () => {
    const list = [["2012 ACM CCS: ", "italic"], ["["], ["Networks", "bold"], ["]: Routers."]];
    assert.deepEqual(weights(await read([[...TOP, ...styled(400, list)]])), [undefined]);
  });
});

describe("a PDF's title and abstract", () => {
  const INTRODUCTION = [heading("1 Why We Sort", 400), ...lines(385, ["Lists are often long."])];
  const plain = [TITLE, ...lines(465, TEXT), ...INTRODUCTION];
  const labels = lines(502, Array(4).fill("a long label in a figure"), { size: 5, leading: 6 });
  for (const [kind, pages, options] of [
    ["no heading, before a first section of any name", [plain]],
    [
      "keywords in the margin that are drawn first",
      [[run("Keywords: lists", 520, 300, 6), ...plain]],
    ],
    ["a figure with more text than the abstract", [[TITLE, ...labels, ...plain.slice(1)]]],
    ["a repository's cover sheet", [[run("The Archive of Our University", 50, 700, 24)], TOP]],
    [
      "a journal's name in larger type, and a heading with spaced letters",
      [
        [
          run("Lists Today", 200, 600, 19),
          run("journal homepage: lists.example", 200, 580),
          TITLE,
          run("a b s t r a c t", 50, 480),
          ...lines(465, TEXT),
        ],
      ],
    ],
    ["a landscape page that is stored upright", [TOP], { turned: true }],
  ]) {
    it(`are read with ${kind}`, async () => {
      const { title, abstract } = await read(pages, options);
      assert.deepEqual([title, abstract], ["A Title", TEXT.join(" ")]);
    });
  }

  it("keeps a title's second line that is drawn after an author", async () => {
    const later = [run("Ann Lee", 200, 490), run("in Two Lines", 200, 502, 17, "bold")];
    assert.equal((await read([[TITLE, ...later, ...TOP.slice(1)]])).title, "A Title in Two Lines");
  });

  for (const [kind, runs, abstract] of [
    [
      "hyphens",
      lines(465, ["A state-", "of-the-art, care-", "fully made, non-", "blocking list."]),
      "A state-of-the-art, carefully made, non-blocking list.",
    ],
    ["invisible spaces", lines(465, ["We\x02 \x02sort."]), "We sort."],
    [
      "the narrow spaces of a tight line",
      lines(465, ["We\u2009sort\u2009lists."]),
      "We sort lists.",
    ],
    ["a lost double f", lines(465, ["Ten lists have no efect."]), "Ten lists have no effect."],
    [
      "a space behind a ligature",
      lines(465, ["Our classi\x01cation is the\x01 rst."]),
      "Our classification is the first.",
    ],
    [
      "a large sign in a formula",
      [run("It takes", 50, 465), run("S", 90, 474, 11), run("n steps.", 100, 465)],
      "It takes n steps.",
    ],
    [
      "a raised 2 in a name",
      [run("We present MuV", 50, 465), run("2", 111, 469, 6)],
      "We present MuV2",
    ],
    [
      "an accent that is drawn apart",
      [run("By Lhot", 50, 465), run("´", 80.5, 465), run("ak.", 80, 465)],
      "By Lhoták.",
    ],
  ]) {
    it(`spells an abstract with ${kind}`, async () => {
      const page = [...TOP.slice(0, 2), ...runs, ...INTRODUCTION];
      assert.equal((await read([page])).abstract, abstract);
    });
  }

  it("takes a bitmap font's size from its glyphs, and its spaces from their gaps", () => {
    const object = (text, x, width, height) => ({
      text,
      afterSpace: true,
      font: "1",
      size: 0.12,
      x,
      y: 500,
      width,
      height,
    });
    const runs = runsOf([object("W", 50, 9, 7), object("e", 58.5, 4, 4), object("try", 66, 12, 9)]);
    assert.deepEqual(
      runs.map(({ text, size }) => [text, size]),
      [["We try", 9]],
    );
  });

  it("follows a keyword into the next column", async () => {
    const keywords = [
      heading("Keywords", 400),
      run("lists, external", 50, 385),
      run("sorting", 320, 480),
    ];
    assert.deepEqual((await read([[...TOP, ...keywords]])).keywords, ["lists", "external sorting"]);
  });

  it("ends the keywords at a footnote", async () => {
    const keywords = [
      heading("Keywords", 400),
      ...lines(385, ["lists, sorting", "\x86Work done at home."]),
    ];
    assert.deepEqual((await read([[...TOP, ...keywords]])).keywords, ["lists", "sorting"]);
  });

  it("reads pages only until the front matter has ended", async () => {
    const pagesRead = async (...pages) => (await firstPages(pdfOf(pages))).pages.length;
    assert.equal(await pagesRead([...TOP, ...INTRODUCTION], TOP, TOP), 1);
    assert.equal(await pagesRead(TOP, [heading("Introduction", 700)], TOP), 2);
    assert.equal(await pagesRead(TOP, [], [], []), 3);
    assert.equal(
      await pagesRead([...TOP, heading("ACM Reference Format:", 400)], INTRODUCTION, []),
      2,
    );
    const noAbstract = [TITLE, run("Keywords: lists", 50, 450), ...INTRODUCTION];
    assert.equal(await pagesRead(noAbstract, [], []), 3);
  });

  it("gives a row in a folder's report to one page with no abstract", async () => {
    const page = pdfOf([[TITLE, ...lines(465, TEXT)]]);
    assert.deepEqual((await runService("check", { "1.pdf": page, "2.pdf": page })).ids, [
      "1.pdf",
      "2.pdf",
    ]);
  });
});
