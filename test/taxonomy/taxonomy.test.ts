import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { readCcs1998 } from "../../training/ccs1998-xml.ts";
import { displayName, isBelow, lineage, Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

describe("the shipped schemes", () => {
  it("hold every 2012 path, each with a note", () => {
    const { areas, concepts } = schemes.ccs2012;
    assert.equal(areas.length, 13);
    assert.equal(concepts.length, 2113);
    assert.equal(new Set(concepts.map(({ key }) => key)).size, 1928);
    assert.ok(concepts.every(({ note }) => note));
  });

  it("hold every 1998 code and descriptor, and the General Terms", () => {
    const { concepts } = schemes.ccs1998;
    const descriptors = concepts.flatMap((concept) => concept.descriptors);
    assert.equal(concepts.length, 368);
    assert.equal(descriptors.length, 1105);
    assert.equal([...concepts, ...descriptors].filter(({ retired }) => retired).length, 187);
    assert.equal(schemes.terms.concepts.length, 16);
  });

  it("name a concept by its area and its own label, or by its code", () => {
    const compilers = schemes.ccs2012.get("10011007.10011006.10011041");
    assert.equal(displayName(compilers), "Software and its engineering → Compilers");
    assert.equal(displayName(schemes.ccs1998.get("D.3")), "D.3 Programming Languages");
  });
});

describe("a taxonomy", () => {
  it("gives a concept with two parents a path under each", () => {
    const taxonomy = new Taxonomy({
      scheme: "custom",
      areas: ["fruit", "colour"],
      concepts: [
        { key: "fruit", label: "Fruit", narrower: ["orange"] },
        { key: "colour", label: "Colour", narrower: ["orange"] },
        { key: "orange", label: "Orange" },
      ],
    });
    const [eaten, seen] = taxonomy.paths("orange");
    assert.deepEqual([eaten.id, seen.id], ["fruit.orange", "colour.orange"]);
    assert.deepEqual(lineage(seen), [taxonomy.get("colour"), seen]);
    assert.ok(isBelow(eaten, taxonomy.get("fruit")));
    assert.ok(!isBelow(seen, taxonomy.get("fruit")));
  });
});

describe("the 1998 XML", () => {
  it("gives codes, descriptors and successors, with capitals in title case", () => {
    const taxonomy = new Taxonomy(
      readCcs1998(`<node id="all" label="All"><isComposedBy>
        <node id="Z." label="Kitchens"><isComposedBy>
          <node id="Z.1" label="POTS AND PANS (e.g., WOKS)">
            <isRelatedTo><node id="Z.2"/></isRelatedTo><hasNote type="2">Retired.</hasNote>
            <isComposedBy><node label="Lids"/></isComposedBy>
          </node>
        </isComposedBy></node>
      </isComposedBy></node>`),
    );
    const { label, parent, descriptors, retired, successors } = taxonomy.get("Z.1");
    assert.deepEqual(
      [label, parent.id, descriptors, retired, successors],
      ["Pots and Pans (e.g., WOKS)", "Z", [{ label: "Lids" }], true, ["Z.2"]],
    );
  });
});
