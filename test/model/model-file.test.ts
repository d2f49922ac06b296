import fc from "fast-check";
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { trainModel } from "../../server/src/model/model.ts";
import { createShipped } from "../../server/src/model/shipped.ts";
import { shipped } from "../support/shipped.ts";
import { readShipped, SHIPPED_FOLDER } from "../../server/src/node/shipped.ts";
import { InputError } from "../../server/src/input-error.ts";
import { decodeModel, encodeModel } from "../../server/src/model/store/model-file.ts";
import { pack, unpack } from "../../server/src/model/store/stored.ts";
import { kitchen, kitchenModel, kitchenPapers, paperOn, titled } from "../support/kitchen.ts";

const model = kitchenModel();
const bytes = encodeModel(model);
const open = (file) => decodeModel(file, "kitchen.model", shipped);
const refusal = (pattern) => (error) => error instanceof InputError && pattern.test(error.message);
const DAMAGED = refusal(/^kitchen.model is damaged/);

describe("a model file", () => {
  it("opens to the same answers, wherever its bytes lie in memory", () => {
    const shifted = new Uint8Array(bytes.length + 1).subarray(1);
    shifted.set(bytes);
    for (const file of [bytes, shifted])
      assert.deepEqual(open(file).rank(titled("sponge icing")), model.rank(titled("sponge icing")));
  });

  it("is refused if it is cut short or any bit is flipped", () => {
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
        assert.throws(() => open(bytes.slice(0, at)), DAMAGED);
        const flipped = Uint8Array.from(bytes);
        flipped[at] ^= 1 << bit;
        assert.throws(() => open(flipped), refusal(/is damaged|needs a newer/));
      }),
      {
        seed: 1,
        examples: [
          [8, 0],
          [8, 1],
          [12, 0],
          [16, 7],
        ],
      },
    );
  });

  for (const [damage, spoil] of Object.entries({
    "nothing learnt": (data) => delete data.params,
    "an unknown scheme": (data) => (data.taxonomy = "ccs2030"),
    "an unknown language": (data) => (data.language = "tlh"),
    "a row that runs past its table": (data) => (data.params.notes.names.starts[1] = 2 ** 31),
    "endless synonyms": (data) => (data.params.notes.nameOffsets[1] = 2 ** 31),
    "a ranker of the wrong shape": (data) => (data.params.ranker.means = new Float32Array(0)),
  })) {
    it(`is refused if its checksum holds but it has ${damage}`, () => {
      const data = unpack(Uint8Array.from(bytes), "copy");
      spoil(data);
      assert.throws(() => open(pack(data)).rank(titled("sponge icing")), DAMAGED);
    });
  }

  // These files stand for what users have stored. Never make them again: add new ones beside them.
  for (const [name, title, id] of [
    ["default", paperOn("roses").title, "garden.roses"],
    ["santos", paperOn("roses").title, "garden.roses"],
    ["adapted", "Coverage-guided fuzzing finds crashes in codecs", "10002944.10011123.10010577"],
  ]) {
    it(`of format 1 still opens: ${name}`, () => {
      const stored = open(readFileSync(new URL(`format-1/${name}.model`, import.meta.url)));
      assert.ok(
        stored
          .rank(titled(title), { top: 2 })
          .suggestions.some((s) => s.id === id && s.recommended),
      );
    });
  }

  describe("with other word vectors", () => {
    const data = unpack(readShipped("word-vectors.bin"), "vectors");
    const reordered = pack({ ...data, steps: data.steps.toReversed() });
    const other = createShipped((name) =>
      name === "word-vectors.bin" ? reordered : readShipped(name),
    );
    const trained = (method, from) => {
      const options = { taxonomy: kitchen, language: "en", examples: kitchenPapers(2), seed: 1 };
      return encodeModel(trainModel(method, options, from));
    };
    const answers = (file, from) =>
      decodeModel(file, "m", from).rank(paperOn("roses")).suggestions[0].id;
    const OTHER = refusal(/was trained with other word vectors/);

    it("is refused, and opens with its own", () => {
      const [usual, unusual] = [trained("default", shipped), trained("default", other)];
      assert.deepEqual(
        [answers(usual, shipped), answers(unusual, other)],
        ["garden.roses", "garden.roses"],
      );
      assert.throws(() => answers(usual, other), OTHER);
      assert.throws(() => answers(unusual, shipped), OTHER);
    });

    it("opens if it uses none", () => {
      assert.equal(answers(trained("santos", shipped), other), "garden.roses");
    });

    it("is refused if it is of the first release, which recorded none", () => {
      const unrecorded = pack({
        ...unpack(trained("default", shipped), "m"),
        wordVectors: undefined,
      });
      assert.equal(answers(unrecorded, shipped), "garden.roses");
      assert.throws(() => answers(unrecorded, other), OTHER);
      assert.throws(() => other.model("terms"), OTHER);
    });
  });

  it("of format 1 finds the word vectors that it was trained on", () => {
    // Other vectors need a new version of the format: see docs/formats.md.
    assert.equal(shipped.vectors().checksum, 0x693cba92);
  });

  it("is under 15 MB for each shipped model", () => {
    for (const name of ["ccs2012.model", "ccs1998.model", "terms.model", "word-vectors.bin"]) {
      assert.ok(statSync(`${SHIPPED_FOLDER}/${name}`).size < 15e6, name);
    }
  });
});
