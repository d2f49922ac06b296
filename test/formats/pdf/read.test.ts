import fc from "fast-check";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { readPdf } from "../../../server/src/node/pdf/read.ts";
import { schemes } from "../../support/shipped.ts";
import { InputError } from "../../../server/src/input-error.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { check } from "../../../server/src/rules/check.ts";
import { labelsOf, textAt } from "../../support/latex.ts";
import { pdfOf, run } from "../../support/pdf.ts";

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

  it("passes over a library's cover sheet", async () => {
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
    it(`finds no fault in ${noise}`, async () => {
      const paper = await read(withConcepts(...texts));
      assert.deepEqual([labelsOf(paper), codes(paper)], [labels, []]);
    });
  }

  it("still finds the author's faults", async () => {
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

  it("takes a figure for no paper, and upright pages of text for one", async () => {
    assert.equal((await read(pdfOf([ABSTRACT, ABSTRACT]))).isPaper, true);
    assert.equal((await read(pdfOf([[]], { box: "300 200" }))).isPaper, false);
  });

  const key = `<${"ab".repeat(32)}>`;
  /** Each pair of bytes stands for 128 spaces, which makes two gigabytes. */
  const bomb = () => {
    const stream = deflateSync(Buffer.alloc(2 ** 25, Uint8Array.of(0x81, 0x20))).toString("latin1");
    const page = `<< /Length ${stream.length} /Filter [/FlateDecode /RunLengthDecode] >>\nstream\n${stream}\nendstream`;
    const blank = pdfOf([[]]).toString("latin1");
    return Buffer.from(
      blank.replace(/<< \/Length[^]*endstream/, () => page),
      "latin1",
    );
  };
  /** Each of ten drawings calls the next ten times. */
  const endless = () => {
    const calls = (at) => `/XObject << /X ${at} 0 R >>`;
    const drawings = Array.from({ length: 10 }, (_, at) => {
      const steps = at < 9 ? "/X Do ".repeat(10) : `${"q Q ".repeat(1e5)} BT /F 9 Tf (a) Tj ET`;
      const form = `/Subtype /Form /BBox [0 0 9 9] /Resources << ${calls(at + 6)} >>`;
      return `${at + 5} 0 obj << /Length ${steps.length} ${form} >> stream\n${steps}\nendstream endobj\n`;
    });
    const text = pdfOf([[]])
      .toString("latin1")
      .replace("/Resources <<", `$& ${calls(5)}`)
      .replace("BT\n\nET", "/X Do ");
    return Buffer.from(text.replace("trailer", `${drawings.join("")}$&`), "latin1");
  };
  for (const [cause, bytes] of Object.entries({
    scanned: () => pdfOf([[], []]),
    encrypted: () =>
      pdfOf([TOP], {
        trailer: `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
      }),
    damaged: () => fixture("journal").subarray(0, 2000),
    "not a PDF": () => Buffer.from("<html>Sign in</html>"),
    empty: () => Buffer.alloc(0),
    "2001 pages": () => pdfOf(new Array(2001).fill([])),
    "limit of 100000 characters": () => pdfOf([new Array(3000).fill(ABSTRACT[0])]),
    "limit of 500 MB of memory": bomb,
    "limit of 10 seconds": endless,
  })) {
    it(`names the cause: ${cause}`, () =>
      assert.rejects(
        read(bytes()),
        (error) => error instanceof InputError && error.message.includes(cause),
      ));
  }

  it("stops when it is cancelled", () =>
    assert.rejects(readPdf("paper.pdf", endless(), AbortSignal.timeout(500)), {
      name: "AbortError",
    }));

  it("reads the next PDF after one that was stopped, and several at once", async () => {
    await assert.rejects(read(bomb()), /limit/);
    const labels = ["Routers", "Cloud computing"];
    const papers = await Promise.all(labels.map((it) => read(withConcepts(`• Networks → ${it}.`))));
    assert.deepEqual(
      papers.flatMap((paper) => labelsOf(paper)),
      labels,
    );
  });

  it("reads any mutation, or names its fault", async () => {
    const whole = withConcepts("• Networks → Routers.");
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1 }),
        async (changes) => {
          const bytes = Buffer.from(whole);
          for (const [at, byte] of changes) bytes[at] = byte;
          await read(bytes).catch((error) => {
            assert.ok(error instanceof InputError, error);
            assert.doesNotMatch(error.message, /reader was stopped/);
          });
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });
});
