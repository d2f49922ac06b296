import assert from "node:assert/strict";
import { readPathList } from "../../server/src/taxonomy/path-list.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

const read = (text) => new Taxonomy(readPathList(text, "t.txt"));
const outline = (text) => read(text).concepts.map(({ id, label }) => `${id} ${label}`);

describe("a list of paths", () => {
  for (const text of [
    "Redes > Sem fio\nRedes > Ópticas\nVisão",
    "# Temas\r\n\r\nRedes\r\n Redes → Sem fio \r\nREDES → Ópticas\r\nVisão\r\n",
    "Redes/Sem fio\nRedes/Ópticas\nVisão",
    "Redes\tSem fio\nRedes\tÓpticas\nVisão\t",
    '"Redes";"Sem fio"\n"Redes";"Ópticas"\n"Visão";',
    "- Redes\n  - Sem fio\n  - Ópticas\n- Visão",
    "Redes\n\tSem fio\n\tÓpticas\nVisão",
  ]) {
    it(`is read from ${JSON.stringify(text)}`, () => {
      assert.deepEqual(outline(text), [
        "redes Redes",
        "redes.sem-fio Sem fio",
        "redes.opticas Ópticas",
        "visao Visão",
      ]);
    });
  }

  it("leaves a slash or a comma in a label", () => {
    assert.deepEqual(outline("Nets > TCP/IP, v6"), ["nets Nets", "nets.tcp-ip-v6 TCP/IP, v6"]);
    assert.equal(read("TCP/IP\nRouting\nSwitching").concepts.length, 3);
  });

  it("keeps namesakes apart", () => {
    const keys = read("A > Other\nB > Other\nC > C#\nC > C++").concepts.map(({ key }) => key);
    assert.equal(new Set(keys).size, 7);
  });

  it("is refused if it is empty or too deep", () => {
    assert.throws(() => read("\n"), /t\.txt has no concepts/);
    assert.throws(() => read("a > ".repeat(100_000)), /limit of 32 levels/);
  });
});
