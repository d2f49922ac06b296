import fc from "fast-check";
import assert from "node:assert/strict";
import { parse } from "yaml";
import { schemes } from "../../support/shipped.ts";
import { conceptDesc } from "../../../server/src/paper/ccsxml.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { markdownSlot } from "../../../server/src/formats/markdown/slot.ts";
import { check } from "../../../server/src/rules/check.ts";
import { resolve } from "../../../server/src/taxonomy/lookup.ts";
import { edited } from "../../support/latex.ts";
import { BLANK_PAPERS, DECLARING_PAPERS, readFirst } from "../../support/markdown.ts";

const RUNS = { seed: 1, numRuns: 4 };

/** With no place for an id, `Area~Leaf` cannot tell two namesakes apart. */
const isUnique = (concept) =>
  concept.scheme !== "ccs2012" || resolve(schemes.ccs2012, conceptDesc(concept)).length === 1;
const choicesIn = (scheme) =>
  fc.uniqueArray(
    fc
      .tuple(
        fc.constantFrom(
          ...schemes[scheme].concepts.filter(
            (it) => isUnique(it) && (it.parent || scheme === "terms"),
          ),
        ),
        fc.constantFrom(500, 300, 100),
        fc.nat(2),
      )
      .map(([concept, weight, count]) =>
        scheme === "ccs2012"
          ? { concept, weight }
          : {
              concept,
              descriptors: (concept.descriptors ?? []).slice(0, count).map(({ label }) => label),
            },
      ),
    { minLength: 1, maxLength: 5, selector: ({ concept }) => concept.key },
  );
const CHOICES = {
  ccs2012: choicesIn("ccs2012"),
  ccs1998: choicesIn("ccs1998"),
  terms: choicesIn("terms"),
};

const letters = (text) => text.replace(/\W/g, "");
const summary = (choices) =>
  choices
    .map(({ concept, weight = 100, descriptors = [] }) => [
      concept.id,
      weight,
      descriptors.map(letters),
    ])
    .sort();
const mapTexts = (texts, change) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, change(text)]));

/** The paper after the edits, which must have harmed nothing else in it. */
async function after(texts, edits) {
  const changed = edited(texts, edits);
  const paper = await readFirst(changed);
  assert.deepEqual(
    [paper.title, paper.abstract, paper.keywords, paper.defects],
    ["Lazy Parsing", "We parse lazily.", ["parsing", "laziness"], []],
  );
  for (const [name, text] of Object.entries(changed)) {
    const lines = text.replace(/\r\n?/g, "\n");
    parse(name.endsWith(".yaml") ? lines : (/^---\n([^]*?)\n---/.exec(lines)?.[1] ?? ""));
    assert.deepEqual(new Set(text.match(/\r\n?|\n/g)), new Set(texts[name].match(/\r\n?|\n/g)));
  }
  return { texts: changed, paper };
}

describe("Markdown in every dialect", () => {
  for (const [name, original] of Object.entries({ ...BLANK_PAPERS, ...DECLARING_PAPERS })) {
    describe(name, () => {
      const saved = fc
        .constantFrom("\n", "\r\n", "\r")
        .map((end) => mapTexts(original, (text) => text.replaceAll("\n", end)));

      it("reads, with no warning but that it lacks concepts", async () => {
        const { paper } = await after(original, []);
        assert.ok(paper.isPaper);
        assert.deepEqual(
          summary(declared(paper, "ccs2012")),
          name in BLANK_PAPERS ? [] : [["10011007.10011006.10011041", 500, []]],
        );
        assert.deepEqual(
          check(paper, { schemes }).filter(({ code }) => code !== "missing-ccs"),
          [],
        );
      });

      it("reads back what was declared, and has nothing to change on a second time", async () => {
        const { accepts } = (await readFirst(original)).dialect;
        await fc.assert(
          fc.asyncProperty(
            saved,
            fc.tuple(...accepts.map((scheme) => CHOICES[scheme])),
            async (texts, sets) => {
              const { writer } = (await readFirst(texts)).dialect;
              const written = await after(texts, writer.declare(accepts, sets.flat()));
              assert.deepEqual(
                accepts.map((scheme) => summary(declared(written.paper, scheme))),
                sets.map(summary),
              );
              assert.deepEqual(
                edited(written.texts, written.paper.dialect.writer.declare(accepts, sets.flat())),
                written.texts,
              );
            },
          ),
          RUNS,
        );
      });

      it("adds, replaces and removes single concepts", async () => {
        const { scheme } = (await readFirst(original)).dialect;
        const step = fc.tuple(
          fc.constantFrom("add", "add", "replace", "remove"),
          CHOICES[scheme],
          fc.nat(),
        );
        await fc.assert(
          fc.asyncProperty(
            saved,
            fc.array(step, { minLength: 4, maxLength: 6 }),
            async (texts, steps) => {
              let state = await after(texts, []);
              for (const [action, [fresh], place] of steps) {
                const held = declared(state.paper, scheme);
                if (held.some(({ concept }) => concept === fresh.concept)) continue;
                const gone = action === "add" ? undefined : held[place % held.length]?.concept;
                const add = action === "remove" && held.length > 1 ? undefined : fresh;
                const entries = state.paper.declarations
                  .flatMap((it) => it.entries)
                  .filter(({ concept }) => concept === gone);
                const changes = gone ? entries.map((remove) => ({ remove, add })) : [{ add }];
                state = await after(state.texts, state.paper.dialect.writer.revise(changes));
                const expected = [
                  ...held.filter(({ concept }) => concept !== gone),
                  ...(add ? [add] : []),
                ];
                assert.deepEqual(summary(declared(state.paper, scheme)), summary(expected));
                assert.ok(
                  !check(state.paper, { schemes }).some(({ code }) => code === "xml-mismatch"),
                );
              }
            },
          ),
          RUNS,
        );
      });

      it("reads any prefix or mutation without an exception, with spans inside its files", async () => {
        const [[root, whole]] = Object.entries(original);
        const noise = fc.constantFrom(
          "",
          "\n",
          "---\n",
          "```",
          "{",
          "[",
          "'",
          '"',
          ": ",
          "- ",
          "*",
          "&a ",
          "*a",
          "<!--",
          "\\",
          "|",
          "\r",
          "→",
          "\ud800",
        );
        const splice = fc.tuple(fc.nat(whole.length), fc.constantFrom(0, 1, 5, Infinity), noise);
        await fc.assert(
          fc.asyncProperty(
            fc.array(splice, { minLength: 1, maxLength: 4 }),
            CHOICES.ccs2012,
            async (splices, choices) => {
              const text = splices.reduce(
                (it, [at, cut, put]) => it.slice(0, at) + put + it.slice(at + cut),
                whole,
              );
              const texts = { ...original, [root]: text };
              const paper = await readFirst(texts);
              markdownSlot(text, Math.min(splices[0][0], text.length));
              const edits = paper.dialect.writer.declare(["ccs2012", "ccs1998"], choices);
              edited(texts, edits);
              for (const { uri, start, end } of [
                ...check(paper, { schemes }).map(({ span }) => span),
                ...edits,
              ]) {
                assert.ok(start >= 0 && start <= end && end <= paper.sources.get(uri).length);
              }
            },
          ),
          { ...RUNS, numRuns: 20 },
        );
      });
    });
  }
});
