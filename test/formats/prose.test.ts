import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { readProse, schemeOfProse, writeProse } from "../../server/src/formats/prose/prose.ts";

const read = (scheme, text) =>
  readProse(scheme, { text, span: { uri: "a", start: 0, end: text.length } }, schemes);
const texts = (written) => written.map(({ text }) => text);

describe("concepts in prose", () => {
  for (const text of [
    "• Networks → Routers; Cloud computing; • Hardware → Sequential circuits.",
    "Networks→Routers;Cloud computing;Hardware→Sequential circuits",
    "Networks -> Routers, Cloud computing, Hardware --> Sequential circuits",
    "Networks $\\rightarrow$ Routers; Cloud\n  computing\nHardware &rarr; Sequential circuits",
    "- Networks > Routers\n- Networks~Cloud computing\n- Hardware\\ Sequential circuits",
    "1. networks → ROUTERS. Cloud computing.\n2. Hardware → Sequential circuits",
    "[Networks]: Network components---Intermediate nodes---Routers; Cloud computing; [Hardware]: Sequential circuits",
  ]) {
    it(`reads ${JSON.stringify(text)}`, () => {
      assert.deepEqual(
        read("ccs2012", text).map(({ concept }) => concept?.label),
        ["Routers", "Cloud computing", "Sequential circuits"],
      );
    });
  }

  it("reads an area alone after a comma, as LITES prints it", () => {
    assert.deepEqual(
      read("ccs2012", "Networks → Routers, Hardware").map(({ concept }) => concept?.label),
      ["Routers", "Hardware"],
    );
  });

  it("keeps the commas of a label, real or made up", () => {
    const text = "Human-centered computing → HCI theory, concepts and models; Cats, dogs; Hardware";
    assert.deepEqual(
      read("ccs2012", text).map(({ concept, labels }) => [concept?.depth, labels.at(-1).text]),
      [
        [3, "HCI theory, concepts and models"],
        [undefined, "Cats, dogs"],
        [1, "Hardware"],
      ],
    );
  });

  it("gives each label and stated weight its own span", () => {
    const text = " • Networks → Routers (300); Cloud computing [500].";
    const at = ({ span }) => text.slice(span.start, span.end);
    assert.deepEqual(
      read("ccs2012", text).map(({ labels, weight }) => [...labels, weight].map(at)),
      [
        ["Networks", "Routers", "300"],
        ["Networks", "Cloud computing", "500"],
      ],
    );
  });

  for (const [text, id, labels, descriptors] of [
    [
      "H.2.3 [Database Management]: Languages---query languages, SQL",
      "H.2.3",
      2,
      ["query languages", "SQL"],
    ],
    ["H.5.m. Information interfaces and presentation (e.g., HCI): Miscellaneous.", "H.5.m", 2, []],
    ["F.4.1 Mathematical Logic", "F.4.1", 1, []],
    ["C.4 [Performance of Systems]: Measurement techniques", "C.4", 1, ["Measurement techniques"]],
    [
      "E.1 [Data]: Data Structures – Lists, stacks, and queues; trees",
      "E.1",
      2,
      ["Lists, stacks, and queues", "trees"],
    ],
    ["D. 3.4 [Programming Languages]: Processors: Compilers", "D.3.4", 2, ["Compilers"]],
  ]) {
    it(`reads ${text}`, () => {
      const entries = read("ccs1998", text);
      assert.deepEqual(
        entries.map((entry) => [entry.concept.id, entry.labels.length, texts(entry.descriptors)]),
        [[id, labels, descriptors]],
      );
    });
  }

  it("reads codes alone, and keeps one that does not exist", () => {
    assert.deepEqual(
      read("ccs1998", "F.2.2; I.2.7, H.9.9").map(({ id, concept }) => [id.text, !!concept]),
      [
        ["F.2.2", true],
        ["I.2.7", true],
        ["H.9.9", false],
      ],
    );
  });

  it("reads General Terms", () => {
    assert.deepEqual(
      read("terms", "Design, human\nfactors and Fun.").map(({ concept }) => concept?.id),
      ["Design", "Human Factors", undefined],
    );
  });

  it("tells the scheme by the list before its heading", () => {
    assert.equal(schemeOfProse("H.2.3 [Database Management]", "ccs2012"), "ccs1998");
    assert.equal(schemeOfProse("Networks → Routers", "ccs1998"), "ccs2012");
  });

  for (const scheme of ["ccs2012", "ccs1998", "terms"]) {
    it(`reads back every concept of ${scheme} as it wrote it`, () => {
      const { concepts } = schemes[scheme];
      for (let at = 0; at < concepts.length; at += 4) {
        const choices = concepts.slice(at, at + 4).map((concept) => ({
          concept,
          descriptors: (concept.descriptors ?? []).map(({ label }) => label),
        }));
        assert.deepEqual(
          read(scheme, writeProse(choices)).map((entry) => [
            entry.concept?.id,
            texts(entry.descriptors),
          ]),
          choices.map(({ concept, descriptors }) => [concept.id, descriptors]),
        );
      }
    });
  }
});
