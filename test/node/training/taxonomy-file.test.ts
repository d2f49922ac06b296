import assert from "node:assert/strict";
import { join } from "node:path";
import { readLabels } from "../../../server/src/corpus/labels.ts";
import { itemsOf } from "../../../server/src/corpus/values.ts";
import { readTaxonomy } from "../../../server/src/node/training/taxonomy-file.ts";
import { folderWith } from "../../support/command.ts";

const read = (text, language?) => readTaxonomy(join(folderWith({ t: text }), "t"), language);
const outline = ({ concepts }) => concepts.map(({ id, label }) => `${id} ${label}`);

describe("a taxonomy file", () => {
  it("may be Turtle", async () => {
    const turtle = `# Fruit
      @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      <https://example.org/a>\ta skos:Concept ; skos:prefLabel "Fruit"@en, "Fruta"@pt .
      <https://example.org/b>\tskos:prefLabel "Figo"@pt-BR ; skos:broader <https://example.org/a> .`;
    assert.deepEqual(outline(await read(turtle, "pt")), ["a Fruta", "a.b Figo"]);
    await assert.rejects(read(turtle.slice(0, -30)), /cannot be read as Turtle: .* line 4\./);
  });

  it("may be Annif's subjects, which a corpus names by URI, label or notation", async () => {
    const subjects =
      "<https://example.org/p1>\tFruit > figs\t63.4\r\n<https://example.org/p2>\t\r\nhttps://example.org/p3\tJam\r\n";
    const taxonomy = await read(subjects);
    assert.deepEqual(outline(taxonomy), ["p1 Fruit > figs", "p3 Jam"]);
    for (const cell of ["<https://example.org/p1> <https://example.org/p3>", "63.4; jam"]) {
      const ids = readLabels(itemsOf(cell), taxonomy).map(({ concept }) => concept?.id);
      assert.deepEqual(ids, ["p1", "p3"]);
    }
    await assert.rejects(read(`${subjects}Pears`), /:4: a line must have a URI/);
  });
});
