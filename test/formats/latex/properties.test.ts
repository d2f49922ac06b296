import assert from "node:assert/strict";
import fc from "fast-check";
import { schemes } from "../../support/shipped.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { SCHEMES } from "../../../server/src/taxonomy/taxonomy.ts";
import { BLANK_PAPERS, edited, inBothForms, read } from "../../support/latex.ts";

const SEEDED = { seed: 7, numRuns: Number(process.env.RUNS ?? 25) };

const choiceIn = (scheme) =>
  fc.constantFrom(...schemes[scheme].concepts).chain((concept) => {
    if (scheme === "terms") return fc.constant({ concept });
    if (scheme === "ccs2012")
      return fc.constantFrom(500, 300, 100).map((weight) => ({ concept, weight }));
    const labels = (concept.descriptors ?? []).map(({ label }) => label);
    return fc
      .subarray(labels, { maxLength: Math.min(2, labels.length) })
      .map((descriptors) => ({ concept, descriptors }));
  });
const choicesIn = (scheme) =>
  fc.uniqueArray(choiceIn(scheme), {
    minLength: 1,
    maxLength: 5,
    selector: ({ concept }) => concept.id,
  });

/** What each dialect can say of a choice. */
const summary =
  (dialect) =>
  ({ concept, weight = 100, descriptors = [] }) =>
    [
      concept.id,
      /lmcs|vgtc/.test(dialect) ? "" : weight,
      ...(/svjour3|jucs/.test(dialect) ? [] : descriptors),
    ].join(" | ");

const withLineEnds = (files, lineEnd) => ({
  ...files,
  "main.tex": files["main.tex"].replaceAll("\n", lineEnd),
});

for (const [dialect, blank] of Object.entries(BLANK_PAPERS)) {
  describe(`any concepts in ${dialect}`, () => {
    let accepts;
    before(async () => ({ accepts } = (await read(blank)).dialect));
    const everyScheme = () => fc.tuple(...accepts.map(choicesIn)).map((sets) => sets.flat());

    async function assertDeclares(files, choices) {
      const paper = await read(files);
      const found = SCHEMES.flatMap((scheme) => declared(paper, scheme));
      assert.deepEqual(
        found.map(summary(dialect)),
        choices.map(summary(dialect)),
        files["main.tex"],
      );
      assert.deepEqual(paper.defects, [], files["main.tex"]);
      assert.deepEqual(
        [paper.title, paper.abstract, paper.keywords],
        ["Lazy Parsing", "We parse lazily.", ["parsing", "laziness"]],
      );
      for (const { form, entries } of paper.declarations) {
        if (form === "xml")
          assert.deepEqual(
            entries.map(({ concept }) => concept),
            declared(paper, "ccs2012").map(({ concept }) => concept),
          );
      }
      return paper;
    }
    const declare = async (files, choices) =>
      edited(files, (await read(files)).dialect.writer.declare(SCHEMES, choices));

    it("read back as they were written, and as they were written over", () =>
      fc.assert(
        fc.asyncProperty(
          everyScheme(),
          everyScheme(),
          fc.constantFrom("\n", "\r\n"),
          async (first, second, lineEnd) => {
            const once = await declare(withLineEnds(blank, lineEnd), first);
            await assertDeclares(once, first);
            const twice = await declare(once, second);
            await assertDeclares(twice, second);
            assert.deepEqual(await declare(twice, second), twice);
            assert.doesNotMatch(twice["main.tex"].replaceAll(lineEnd, ""), /[\r\n]/);
          },
        ),
        SEEDED,
      ));

    it("read back after any are added, replaced and removed", () =>
      fc.assert(
        fc.asyncProperty(
          fc
            .constantFrom(...accepts)
            .chain((scheme) => fc.tuple(choicesIn(scheme), choicesIn(scheme))),
          fc.array(fc.constantFrom("keep", "replace", "remove"), { minLength: 5, maxLength: 5 }),
          async ([old, others], fates) => {
            const fresh = others.filter(({ concept }) => !old.some((it) => it.concept === concept));
            const files = await declare(blank, old);
            const paper = await read(files);
            const entries = paper.declarations.flatMap((it) =>
              it.form === "printed" ? it.entries : [],
            );
            const changes = [];
            const expected = old.flatMap((kept, at) => {
              if (fates[at] === "keep") return kept;
              const add = fates[at] === "replace" ? fresh.pop() : undefined;
              changes.push(...inBothForms(paper, { remove: entries[at], add }));
              return add ?? [];
            });
            const edits = paper.dialect.writer.revise([
              ...changes,
              ...fresh.map((add) => ({ add })),
            ]);
            await assertDeclares(edited(files, edits), [...expected, ...fresh]);
          },
        ),
        SEEDED,
      ));

    it("leave a paper whose every prefix and mutation can be read and written", async () => {
      const [choices] = fc.sample(everyScheme(), SEEDED);
      const files = await declare(blank, choices);
      const text = files["main.tex"];
      const survives = async (damaged) => {
        const project = { ...files, "main.tex": damaged };
        const paper = await read(project);
        edited(project, paper.dialect.writer.declare(SCHEMES, choices));
        for (const { repair } of paper.defects) edited(project, repair?.edits ?? []);
      };
      for (let end = 0; end < text.length; end += 11) await survives(text.slice(0, end));
      const offset = fc.nat(text.length);
      const junk = fc.constantFrom(
        "",
        "{",
        "}",
        "[",
        "%",
        "\\",
        "\n",
        "<",
        "~",
        "\\iffalse ",
        "\\def\\x{",
        text,
      );
      await fc.assert(
        fc.asyncProperty(offset, fc.nat(30), junk, (at, length, put) =>
          survives(text.slice(0, at) + put + text.slice(at + length)),
        ),
        { ...SEEDED, numRuns: SEEDED.numRuns * 4 },
      );
    });
  });
}

describe("every single concept", () => {
  for (const [dialect, scheme] of [
    ["acmart", "ccs2012"],
    ["lipics-v2021", "ccs2012"],
    ["lmcs", "ccs2012"],
    ["article", "ccs2012"],
    ["sig-alternate", "ccs1998"],
    ["oasics-v2016", "ccs1998"],
    ["egpubl", "ccs1998"],
    ["article", "ccs1998"],
  ]) {
    it(`of ${scheme} reads back from ${dialect}`, async () => {
      const { writer } = (await read(BLANK_PAPERS[dialect])).dialect;
      const all = schemes[scheme].concepts.map((concept) => ({
        concept,
        descriptors: concept.descriptors?.map(({ label }) => label),
      }));
      for (let at = 0; at < all.length; at += 12) {
        const choices = all.slice(at, at + 12);
        const paper = await read(edited(BLANK_PAPERS[dialect], writer.declare([scheme], choices)));
        assert.deepEqual(
          declared(paper, scheme).map(summary(dialect)),
          choices.map(summary(dialect)),
        );
      }
    });
  }
});
