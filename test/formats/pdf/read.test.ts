import fc from "fast-check";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { schemes } from "../../support/shipped.ts";
import { InputError } from "../../../server/src/input-error.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { check } from "../../../server/src/rules/check.ts";
import { labelsOf, textAt } from "../../support/latex.ts";
import { longPdf } from "../../support/costly-pdfs.ts";
import { pdfOf, readPdf, run } from "../../support/pdf.ts";

const read = (bytes) => readPdf("paper.pdf", bytes);
/** Each was made by pdflatex from the source beside it. */
const fixture = (name) => readFileSync(`test/formats/pdf/fixtures/${name}.pdf`);
const weighted = (paper) =>
  declared(paper, "ccs2012").map(({ concept, weight }) => [concept.label, weight]);
const codes = (paper) => check(paper, { schemes }).map(({ code }) => code);

const lines = (y, texts, x = 50, size = 9) =>
  texts.map((text, at) => run(text, x, y - 11 * at, size));
const heading = (text, y, x = 50) => run(text, x, y, 11, "bold");
const TOP = [run("A Title", 200, 720, 17, "bold"), heading("ABSTRACT", 600)];
const ABSTRACT = lines(585, ["We describe a program, and say how well it does its work."]);
const withConcepts = (...texts) =>
  pdfOf([[...TOP, ...ABSTRACT, heading("CCS CONCEPTS", 500), ...lines(485, texts)]]);

describe("reading a PDF", () => {
  it("reads a review copy for a journal", async () => {
    const paper = await read(fixture("journal"));
    assert.equal(paper.title, "Efficient Software for Real-Time Traffic Classification");
    assert.equal(
      paper.abstract,
      "Routers must classify traffic as it passes. We describe software that does so in real time, and a " +
        "characterization of the workloads under which its internationalization matters. It is twice as fast as its peers.",
    );
    assert.deepEqual(weighted(paper), [
      ["Packet classification", 500],
      ["Routers", 300],
      ["Real-time systems software", 100],
    ]);
    assert.deepEqual(
      [paper.keywords, paper.draft, codes(paper)],
      [["traffic", "classification"], true, []],
    );
    assert.equal(textAt(paper, paper.declarations[0].entries[1].span), "Routers");
  });

  it("reads LIPIcs, which shows no weights", async () => {
    const paper = await read(fixture("lipics"));
    assert.match(
      paper.abstract,
      /^We count the shortest .* in n2 steps, and we .* well-known conjecture fails\.$/,
    );
    assert.deepEqual(weighted(paper), [
      ["Dynamic graph algorithms", undefined],
      ["Shortest paths", undefined],
      ["Gröbner bases and other special bases", undefined],
    ]);
    assert.deepEqual(
      [paper.keywords.length, paper.dialect.requires, codes(paper)],
      [3, ["ccs2012"], []],
    );
  });

  it("reads the 1998 layout, past footnotes as large as the text", async () => {
    const paper = await read(fixture("acm-1998"));
    assert.equal(paper.title, "A Query Language for Gödel Numbers");
    assert.match(
      paper.abstract,
      /^We describe a language in which a query is a number\. Its compiler .* read them\.$/,
    );
    assert.doesNotMatch(paper.abstract, /note|will do/);
    assert.deepEqual(
      declared(paper, "ccs1998").map(({ concept, descriptors }) => [concept.id, descriptors]),
      [
        ["H.2.3", ["Query languages", "SQL"]],
        ["D.3.4", undefined],
      ],
    );
    assert.deepEqual(
      [labelsOf(paper, "terms"), paper.dialect.scheme, codes(paper)],
      [["Languages", "Performance"], "ccs1998", []],
    );
  });

  it("follows a list into the next column and onto the next page", async () => {
    const foot = lines(100, ["Permission to make digital or hard copies", "is granted."], 50, 7);
    const paper = await read(
      pdfOf([
        [
          ...TOP,
          ...ABSTRACT,
          heading("CCS CONCEPTS", 150),
          ...lines(135, ["• Networks → Rout-"]),
          ...foot,
          ...lines(600, ["ers; Cloud"], 320),
        ],
        [
          run("A Title", 50, 750),
          ...lines(700, ["computing."]),
          heading("1 MOTIVATION", 670),
          ...lines(655, ["Text."]),
        ],
      ]),
    );
    assert.deepEqual(labelsOf(paper), ["Routers", "Cloud computing"]);
  });

  it("skips a library's cover sheet", async () => {
    const cover = [
      run("Latest updates: see the library", 50, 700),
      run("RESEARCH-ARTICLE", 50, 650, 20),
    ];
    assert.equal((await read(pdfOf([cover, [...TOP, ...ABSTRACT]]))).title, "A Title");
  });

  it("mends words whose ligatures lost letters, and keeps an author's hyphen", async () => {
    const text = [
      "Te sofware is efcient at classication of real-",
      "time queries, later in a sys-",
      "tem of its own.",
    ];
    assert.equal(
      (await read(pdfOf([[...TOP, ...lines(585, text)]]))).abstract,
      "The software is efficient at classification of real-time queries, later in a system of its own.",
    );
  });

  it("learns which ligature a stray sign is", async () => {
    const text = ["\x8ce so\x89ware runs a\x89er the shi\x89, and nothing else is said of it."];
    assert.match(
      (await read(pdfOf([[...TOP, ...lines(585, text)]]))).abstract,
      /^The software runs after the shift,/,
    );
  });

  for (const [noise, texts, labels] of [
    [
      "lost letters",
      [
        "• Sofware and its engineering → Sofware",
        "verifcation; • Teory of computation → Type theory.",
      ],
      ["Software verification", "Type theory"],
    ],
    [
      "an arrow as another sign",
      ["• Networks ! Routers; • Hardware Sequential circuits."],
      ["Routers", "Sequential circuits"],
    ],
    ["a lost hyphen", ["• Humancentered computing → User stud-", "ies."], ["User studies"]],
    [
      "a last label cut short",
      ["• Networks → Routers; Packet classif"],
      ["Routers", "Packet classification"],
    ],
    ["a last label cut too short to tell", ["• Networks → Routers; Net"], ["Routers"]],
    [
      "two concepts with one printed form",
      ["• Mathematics of computing → Simulated annealing; Simulated annealing."],
      ["Simulated annealing", "Simulated annealing"],
    ],
  ]) {
    it(`reports nothing for ${noise}`, async () => {
      const paper = await read(withConcepts(...texts));
      assert.deepEqual([labelsOf(paper), codes(paper)], [labels, []]);
    });
  }

  it("still finds the author's mistakes", async () => {
    assert.deepEqual(
      codes(await read(withConcepts("• Networks → Cloud Computing; Carrier pigeons."))).sort(),
      ["unknown-concept", "wrong-label"],
    );
  });

  it("asks for concepts in an ACM paper of more than two pages", async () => {
    const first = [...TOP, ...ABSTRACT, run("ACM Reference Format:", 50, 500, 8, "bold")];
    assert.deepEqual(codes(await read(pdfOf([first, [], []]))), ["missing-ccs"]);
    assert.deepEqual(codes(await read(pdfOf([first, []]))), []);
    assert.deepEqual(codes(await read(pdfOf([[...TOP, ...ABSTRACT], [], []]))), []);
  });

  const TITLE = TOP[0];
  const PARAGRAPH = lines(
    400,
    Array(5).fill("We ask what tools people need in order to sketch a program."),
  );
  const LABELS = ["Running time of the parser", "input size", "time in seconds", "ours", "theirs"];
  const plot = LABELS.map((text, at) => run(text, 50, 700 - 40 * at));
  const slide = [
    run("Abstract", 50, 480, 32, "bold"),
    ...PARAGRAPH.map(({ text }, at) => run(text, 50, 400 - 24 * at, 20)),
  ];
  for (const [kind, isPaper, pages, box] of [
    ["one page with an abstract", true, [[...TOP, ...ABSTRACT]]],
    ["one page with no heading", true, [[TITLE, ...PARAGRAPH.slice(0, 2)]]],
    ["one page with no title", true, [PARAGRAPH]],
    ["two upright pages of text", true, [ABSTRACT, ABSTRACT]],
    [
      "a book that starts with its contents",
      true,
      [[TITLE], lines(700, Array(40).fill("The Next Chapter"))],
    ],
    ["an extended abstract in landscape", true, [PARAGRAPH], "792 612"],
    ["a cropped figure with no text", false, [[]], "300 200"],
    ["a cropped figure with a sentence", false, [lines(100, [ABSTRACT[0].text], 10, 4)], "300 200"],
    ["a plot on a full page", false, [plot]],
    ["two pages of plots", false, [plot, plot]],
    ["a plot with its caption", false, [[...plot, run("Figure 1: Time.", 50, 411), ...PARAGRAPH]]],
    ["a slide with an abstract", false, [slide, slide], "960 540"],
  ]) {
    it(`takes ${kind} for ${isPaper ? "a paper" : "something else"}`, async () =>
      assert.equal((await read(pdfOf(pages, { box }))).isPaper, isPaper));
  }

  const key = `<${"ab".repeat(32)}>`;
  for (const [cause, bytes] of Object.entries({
    scanned: () => pdfOf([[], []]),
    encrypted: () =>
      pdfOf([TOP], {
        trailer: `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
      }),
    damaged: () => fixture("journal").subarray(0, 2000),
    "not a PDF": () => Buffer.from("<html>Sign in</html>"),
    empty: () => Buffer.alloc(0),
    "2001 pages": () => Buffer.from(longPdf(2001)),
    "limit of 100000 characters": () =>
      pdfOf([lines(33_000, Array(3000).fill(ABSTRACT[0].text))], { box: "612 34000" }),
  })) {
    it(`names the cause: ${cause}`, () =>
      assert.rejects(
        read(bytes()),
        (error) => error instanceof InputError && error.message.includes(cause),
      ));
  }

  it("reads any mutation, or names the cause", async () => {
    const whole = withConcepts("• Networks → Routers.");
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1 }),
        async (changes) => {
          const bytes = Buffer.from(whole);
          for (const [at, byte] of changes) bytes[at] = byte;
          await read(bytes).catch((error) => {
            assert.ok(error instanceof InputError, error);
          });
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });
});
