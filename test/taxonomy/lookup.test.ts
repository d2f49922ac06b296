import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { byLabels, resolve } from "../../server/src/taxonomy/lookup.ts";
import { lineage } from "../../server/src/taxonomy/taxonomy.ts";

const { ccs2012, ccs1998, terms } = schemes;
const COMPILERS = "10011007.10011006.10011041";
const ids = (concepts) => concepts.map(({ id }) => id);

describe("byLabels", () => {
  it("finds every 2012 concept by its printed form and by its whole path", () => {
    for (const concept of ccs2012.concepts) {
      const labels = lineage(concept).map(({ label }) => label);
      const printed = concept.parent ? [labels[0], concept.label] : labels;
      assert.ok(byLabels(ccs2012, printed).includes(concept), concept.id);
      assert.equal(byLabels(ccs2012, labels)[0], concept);
    }
  });

  it("ignores case, spacing and punctuation", () => {
    const found = byLabels(ccs2012, ["software & its\n engineering ", "COM-PILERS"]);
    assert.deepEqual(ids(found), [COMPILERS]);
  });

  it("finds nothing under the wrong area, or for no label", () => {
    assert.deepEqual(byLabels(ccs2012, ["Networks", "Compilers"]), []);
    assert.deepEqual(byLabels(ccs2012, [" "]), []);
  });
});

describe("resolve", () => {
  it("takes a 2012 id, its last number or its printed label", () => {
    for (const text of [
      COMPILERS,
      "10011041",
      "compilers",
      "Software and its engineering~Compilers",
      "Software and its engineering → Compilers",
      "Software and its engineering -> Software notations and tools -> Compilers",
    ]) {
      assert.deepEqual(ids(resolve(ccs2012, text)), [COMPILERS], text);
    }
  });

  it("takes a 1998 code in any case, with a full stop or a label after it", () => {
    for (const text of ["H.5.m", "h.5.M.", "H.5.m Miscellaneous", "H.5.m. [HCI]: Miscellaneous"]) {
      assert.deepEqual(ids(resolve(ccs1998, text)), ["H.5.m"], text);
    }
    assert.deepEqual(ids(resolve(ccs1998, "d.")), ["D"]);
    assert.deepEqual(resolve(ccs1998, "H.5.9"), []);
  });

  it("takes a General Term in any case", () => {
    assert.deepEqual(ids(resolve(terms, "human factors")), ["Human Factors"]);
  });
});
