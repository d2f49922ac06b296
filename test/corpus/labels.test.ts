import assert from "node:assert/strict";
import { readLabels } from "../../server/src/corpus/labels.ts";
import { schemes } from "../support/shipped.ts";
import { readPathList } from "../../server/src/taxonomy/path-list.ts";
import { lineage, Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

const COMPILERS = "10011007.10011006.10011041";
const WEB = "10002951.10003260";
const read = (cell, taxonomy = schemes.ccs2012) => readLabels(cell.split("; "), taxonomy);
const ids = (cell, taxonomy?) => read(cell, taxonomy).map(({ concept }) => concept?.id);

describe("a corpus's labels", () => {
  for (const cell of [
    `${COMPILERS}; ${WEB}`,
    `${COMPILERS},${WEB}`,
    `${COMPILERS} ${WEB}`,
    "10011041, 10003260",
    "10011041,10003260",
    "compilers, WORLD WIDE WEB",
    "Software and its engineering~Compilers; Information systems -> World Wide Web",
    "Software and its engineering/Software notations and tools/Compilers; World Wide Web",
    "\\ccsdesc[500]{Software and its engineering~Compilers} \\ccsdesc{Information systems~World Wide Web}",
  ]) {
    it(`are read from ${cell}`, () => assert.deepEqual(ids(cell), [COMPILERS, WEB]));
  }

  it("name every concept by its whole path, commas and all", () => {
    for (const concept of schemes.ccs2012.concepts) {
      const path = lineage(concept)
        .map(({ label }) => label)
        .join(" → ");
      assert.equal(read(path)[0].concept?.key, concept.key, path);
    }
  });

  it("may give a weight", () => {
    assert.deepEqual(
      read(`Compilers (300); ${WEB}:500`).map(({ weight }) => weight),
      [300, 500],
    );
  });

  it("take a bare leaf from the area before it, and are not guessed without one", () => {
    const [, leaf] = read("Theory of computation → Logic; Simulated annealing");
    assert.equal(lineage(leaf.concept)[0].label, "Theory of computation");
    assert.match(read("Simulated annealing")[0].reason, /matches several concepts/);
  });

  it("may be 1998 codes in any case, with labels and descriptors", () => {
    assert.deepEqual(ids("h.3.3, I.2.m. d.3; K", schemes.ccs1998), ["H.3.3", "I.2.m", "D.3", "K"]);
    const [{ concept, descriptors }, ...rest] = read(
      "D.3.4 [Programming Languages]: Processors---Compilers; Optimization",
      schemes.ccs1998,
    );
    assert.deepEqual([concept.id, descriptors, rest], ["D.3.4", ["Compilers", "Optimization"], []]);
  });

  it("may be General Terms", () => {
    assert.deepEqual(ids("design, Human factors.", schemes.terms), ["Design", "Human Factors"]);
  });

  it("may name a user's concepts without accents, but not a namesake without its path", () => {
    const tree = new Taxonomy(readPathList("Visão > Outros\nRedes > Outros", "t.txt"));
    assert.deepEqual(ids("VISAO", tree), ["visao"]);
    assert.equal(read("redes/outros", tree)[0].concept.parent.label, "Redes");
    assert.match(read("outros", tree)[0].reason, /matches several/);
  });
});

describe("an id that a spreadsheet took for a number", () => {
  it("is restored where one concept fits", () => {
    for (const cell of [
      "10002951.1000326",
      "10002951,1000326",
      "10002951,10003260",
      "10002951.100033",
    ]) {
      const [{ concept }] = read(cell);
      assert.equal(concept?.id, cell.endsWith("33") ? undefined : WEB, cell);
    }
  });

  it("never becomes another concept", () => {
    for (const { id } of schemes.ccs2012.concepts.filter(({ depth }) => depth === 2)) {
      for (const cell of [id.slice(0, -1), Number(id).toPrecision(15), Number(id).toFixed(2)]) {
        const [{ concept, reason }] = read(cell);
        if (concept) assert.equal(concept.id, id, cell);
        else assert.match(reason, /spreadsheet/, cell);
      }
    }
  });

  it("is otherwise refused with the cause", () => {
    for (const cell of ["1.00E+07", "1,0003E+15", "10,002,951.10", "1.000.295.110.003.260"]) {
      assert.match(read(cell)[0].reason, /Format the column as text/, cell);
    }
  });
});
