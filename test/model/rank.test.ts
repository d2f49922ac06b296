import fc from "fast-check";
import assert from "node:assert/strict";
import { schemes, shipped } from "../support/shipped.ts";
import { rank, TOO_LITTLE_TEXT } from "../../server/src/model/inference/rank.ts";
import { recommendedFirst } from "../../server/src/model/ranking.ts";
import { resolve } from "../../server/src/taxonomy/lookup.ts";
import { isBelow } from "../../server/src/taxonomy/taxonomy.ts";
import { kitchen, titled } from "../support/kitchen.ts";
import { NOT_COMPUTING, THIN_AREAS } from "./abstracts.ts";

const model = shipped.model("ccs2012");
const idOf = (label) => resolve(schemes.ccs2012, label)[0].id;
const recommendedIn = ({ suggestions }) => suggestions.filter(({ recommended }) => recommended);
const [caustics] = THIN_AREAS;
const placement = THIN_AREAS.find(({ fits }) => fits.includes("Placement"));

describe("the shipped models", () => {
  for (const paper of THIN_AREAS) {
    it(`recommend a fitting concept for "${paper.title}"`, () => {
      const labels = recommendedIn(model.rank(paper)).map(({ id }) => model.taxonomy.get(id).label);
      assert.ok(
        labels.some((label) => paper.fits.includes(label)),
        labels.join("; "),
      );
    });
  }

  for (const paper of NOT_COMPUTING) {
    it(`recommend and doubt nothing for "${paper.title}", and say why`, () => {
      for (const scheme of ["ccs2012", "ccs1998", "terms"]) {
        const ranking = shipped.model(scheme).rank(paper, { declared: [idOf("Compilers")] });
        assert.match(ranking.abstention ?? scheme, /another field|No concept fits/);
        assert.deepEqual(recommendedIn(ranking), []);
        assert.ok(ranking.suggestions.every(({ probability }) => probability < 0.05));
        assert.ok(ranking.assessments.every(({ unlikely }) => !unlikely));
      }
    });
  }

  it("answer from a title alone, and do not guess from less", () => {
    assert.equal(model.rank(titled(placement.title)).suggestions[0].id, idOf("Placement"));
    for (const title of ["", "Title", "The  . of 12"]) {
      const { suggestions, abstention } = model.rank(titled(title));
      assert.deepEqual([suggestions, abstention], [[], TOO_LITTLE_TEXT]);
    }
  });

  it("do not guess from one repeated word or from filler, but do from a real short title", () => {
    const abstentionOn = (title, abstract = "") =>
      model.rank({ ...titled(title), abstract }).abstention;
    for (const [title, abstract] of [
      ["Hi", "Hi."],
      ["Hello world", ""],
      ["Test paper", "This is a test."],
      ["Untitled", "Abstract goes here."],
    ])
      assert.equal(abstentionOn(title, abstract), TOO_LITTLE_TEXT, title);
    for (const title of ["Abstract interpretation", "Text mining", "Test generation"])
      assert.equal(abstentionOn(title), undefined, title);
  });

  it("read the headings until there is an abstract", () => {
    const headings = ["Global Placement of Standard Cells", "Wirelength and Timing"];
    assert.equal(
      model.rank({ ...titled("A Faster Engine"), headings }).suggestions[0].id,
      idOf("Placement"),
    );
    assert.deepEqual(model.rank({ ...caustics, headings }), model.rank(caustics));
  });

  it("quote the paper's own words, unstemmed", () => {
    for (const paper of THIN_AREAS) {
      const [{ evidence }] = model.rank(paper).suggestions;
      assert.notEqual(evidence.length, 0);
      for (const quote of evidence)
        assert.ok(`${paper.title} ${paper.abstract}`.includes(quote), quote);
    }
  });

  it("point to published papers that declared the concept", () => {
    const [{ id, similar }] = model.rank(
      titled("Why flaky tests fail, and how to repair them"),
    ).suggestions;
    assert.notEqual(similar.length, 0);
    assert.ok(similar.every(({ labels }) => labels.includes(id)));
    assert.ok(similar.some(({ link }) => link?.startsWith("https://doi.org/10.")));
  });

  it("take the path that fits the paper, where a concept has several", () => {
    const areaFor = (title) =>
      model
        .rank(titled(title), { top: 20 })
        .suggestions.find(({ label }) => label.endsWith("→ Virtual reality")).label;
    assert.match(
      areaFor("Foveated rendering and shading on the GPU for virtual reality displays"),
      /^Computing meth/,
    );
    assert.match(
      areaFor("A user study of menu interaction techniques in virtual reality"),
      /^Human-centered/,
    );
  });

  it("give 1998 descriptors that fit, and none that is retired", () => {
    const { suggestions } = shipped
      .model("ccs1998")
      .rank(titled("A generational garbage collector for Java"));
    assert.deepEqual(suggestions.find(({ id }) => id === "D.3.4").descriptors, [
      "Memory management (garbage collection)",
    ]);
    for (const paper of THIN_AREAS) {
      for (const { id, descriptors } of shipped.model("ccs1998").rank(paper).suggestions) {
        const live = schemes.ccs1998.get(id).descriptors.filter(({ retired }) => !retired);
        assert.ok(descriptors.every((given) => live.some(({ label }) => label === given)));
      }
    }
  });

  it("recommend as many concepts as are asked for, none above another", () => {
    const usual = recommendedIn(model.rank(placement)).map(({ id }) => id);
    for (const atLeast of [3, 8]) {
      const ids = recommendedIn(model.rank(placement, { atLeast })).map(({ id }) => id);
      const set = ids.map((id) => model.taxonomy.get(id));
      assert.equal(set.length, atLeast);
      assert.ok(usual.every((id) => ids.includes(id)));
      assert.ok(!set.some((a) => set.some((b) => isBelow(a, b))));
    }
    assert.deepEqual(model.rank(placement, { atLeast: 1 }), model.rank(placement));
    assert.deepEqual(recommendedIn(model.rank(NOT_COMPUTING[0], { atLeast: 3 })), []);
  });

  it("leave out what was dismissed, and are not swayed by what is declared", () => {
    const { suggestions } = model.rank(placement);
    assert.deepEqual(
      model.rank(placement, { declared: [idOf("Compilers")] }).suggestions,
      suggestions,
    );
    const without = model.rank(placement, { dismissed: [suggestions[0].id] });
    assert.equal(without.suggestions[0].id, suggestions[1].id);
    assert.deepEqual(without.missing, []);
  });
});

describe("opinions", () => {
  const assess = (paper, label) => model.rank(paper, { declared: [idOf(label)] });

  it("doubt a concept from another area, and not a neighbour of the best one", () => {
    assert.equal(assess(caustics, "Relational database model").assessments[0].unlikely, true);
    assert.equal(assess(caustics, "Visibility").assessments[0].unlikely, false);
  });

  it("ask more support of a popular concept than of a rare one", () => {
    const { minSupport } = model.classifier.predict(caustics);
    const needs = (label) => minSupport(model.taxonomy.get(idOf(label)));
    assert.ok(needs("Empirical studies in HCI") > 5 * needs("Plasmonics"));
  });

  it("doubt nothing while there is only a title", () => {
    assert.equal(
      assess(titled(caustics.title), "Relational database model").assessments[0].unlikely,
      false,
    );
  });

  it("miss a likely concept, unless an ancestor stands in and can be narrowed", () => {
    assert.deepEqual(
      assess(placement, "Compilers").missing.map(({ id }) => id),
      [idOf("Placement")],
    );
    const { missing, assessments } = assess(placement, "Physical design (EDA)");
    assert.deepEqual([missing, assessments[0].narrower.id], [[], idOf("Placement")]);
  });
});

describe("the recommended set", () => {
  const rankWith = (taxonomy, given) => {
    const probabilities = new Float32Array(taxonomy.concepts.length);
    for (const [id, probability] of given) probabilities[taxonomy.get(id).index] = probability;
    return rank(
      { predict: () => ({ probabilities }) },
      { taxonomy, language: "en" },
      titled("two words"),
      {},
    );
  };

  it("is as large as the probabilities call for, with weights that fall", () => {
    const set = (...probabilities) => {
      const given = ["garden.roses", "cooking.frying", "garden.herbs"].map((id, at) => [
        id,
        probabilities[at],
      ]);
      return recommendedIn(rankWith(kitchen, given)).map(({ id, weight }) => `${id} ${weight}`);
    };
    assert.deepEqual(set(0.9, 0.1, 0.1), ["garden.roses 500"]);
    assert.deepEqual(set(0.9, 0.8, 0.6), [
      "garden.roses 500",
      "cooking.frying 500",
      "garden.herbs 300",
    ]);
  });

  it("holds the narrower of two concepts, if it is nearly as likely", () => {
    const [broad, narrow] = ["Artificial intelligence", "Natural language processing"].map(idOf);
    const setWith = (probability) => {
      const given = [
        [broad, 0.3],
        [narrow, probability],
      ];
      return recommendedIn(rankWith(schemes.ccs2012, given)).map(({ id }) => id);
    };
    assert.deepEqual([setWith(0.24), setWith(0.2)], [[narrow], [broad]]);
  });

  it("is listed first for people, and says which of the other concepts it covers", () => {
    const given = [
      [idOf("Artificial intelligence"), 0.3],
      [idOf("Natural language processing"), 0.25],
      [idOf("Compilers"), 0.01],
    ];
    const { suggestions } = rankWith(schemes.ccs2012, given);
    assert.deepEqual(
      recommendedFirst(suggestions).map(({ id, coveredBy }) => [id, coveredBy]),
      [
        [given[1][0], undefined],
        [given[0][0], "Natural language processing"],
        [given[2][0], undefined],
      ],
    );
  });

  for (const taxonomy of [schemes.ccs2012, schemes.ccs1998]) {
    it(`never holds an area, a retired code, a repeat or an ancestor in ${taxonomy.scheme}`, () => {
      const family = fc
        .constantFrom(...taxonomy.concepts)
        .map((concept) => [
          concept,
          concept.parent ?? concept,
          ...taxonomy.paths(concept.key),
          ...concept.children,
        ]);
      const chances = fc.infiniteStream(fc.integer({ min: 1, max: 99 }));
      fc.assert(
        fc.property(
          fc.array(family, { minLength: 1, maxLength: 2 }),
          chances,
          (families, chance) => {
            const probabilities = families.flat().map(({ id }) => [id, chance.next().value / 100]);
            const set = recommendedIn(rankWith(taxonomy, probabilities)).map(({ id }) =>
              taxonomy.get(id),
            );
            assert.equal(
              set.length > 0,
              families.flat().some(({ parent, retired }) => parent && !retired),
            );
            assert.ok(set.every(({ parent, retired }) => parent && !retired));
            assert.equal(new Set(set.map(({ key }) => key)).size, set.length);
            const places = set.flatMap(({ key }) => taxonomy.paths(key));
            assert.ok(!places.some((a) => places.some((b) => isBelow(a, b))));
          },
        ),
        { seed: 1, numRuns: 300 },
      );
    });
  }
});
