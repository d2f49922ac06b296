import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  fixed,
  latex,
  RANKINGS,
  SEMANTICS,
  sigAlternate,
  withFix,
  xml,
} from "../fixture.ts";

const OLD = ["Embedded systems", "Redundancy", "Robotics", "Network reliability"].map((name) =>
  entry(name),
);
const BLANK = {
  id: "00000000.0000000.0000000",
  label: "Do Not Use This Code~Generate the Correct Terms for Your Paper",
  weight: 500,
};
const RECOMMENDED = [COMPILERS, entry("Program verification", { weight: 300 })];

describe("template-sample", () => {
  for (const [name, sample] of [
    ["placeholders", [BLANK, BLANK]],
    ["real concepts", OLD],
  ]) {
    it(`replaces acmart's ${name} with the recommended set`, () =>
      assertFinding("template-sample", {
        before: acmart(`${xml(...sample)}\n\n«${ccsdesc(...sample)}»`),
        rankings: RANKINGS,
        after: acmart(block(...RECOMMENDED)),
      }));
  }

  for (const [className, lines] of [
    [
      "acmart",
      block(entry("General programming languages"), entry("History of programming languages")),
    ],
    ["lipics-v2021", tex`\ccsdesc[100]{\textcolor{red}{Replace ccsdesc macro with valid one}}`],
    [
      "lipics-v2016",
      tex`\subjclass{Dummy classification -- please refer to \url{http://www.acm.org/about/class/ccs98-html}}`,
    ],
    [
      "sigchi",
      tex`\category{H.5.m.}{Information Interfaces and Presentation (e.g. HCI)}{Miscellaneous}`,
    ],
    [
      "sigchi",
      tex`\category{H.5.m.}{Information Interfaces and Presentation (e.g. HCI)}{Miscellaneous} \category{See \url{http://acm.org/about/class/1998/} for the full list of ACM classifiers. This section is required.}{}{}`,
    ],
    ["sigplanconf", "\\category{CR-number}{subcategory}{third-level}\n\n\\terms\nterm1, term2\n"],
    [
      "sig-alternate",
      tex`\category{H.4}{Information Systems Applications}{Miscellaneous}
\category{D.2.8}{Software Engineering}{Metrics}[complexity measures, performance measures]
\terms{Theory}`,
    ],
  ]) {
    it(`gives one finding for the whole sample of ${className}, and replaces all of it`, async () => {
      const before = latex(className, lines);
      assert.deepEqual(
        (await findingsIn(before)).map(({ code }) => code),
        ["template-sample"],
      );
      const after = await fixed(before, { rankings: RANKINGS });
      assert.match(after, /Compilers/);
      assert.doesNotMatch(after, /term1|\{Theory\}/);
      await assertClean(after);
    });
  }

  it("goes by the whole set, never one member", async () => {
    await assertClean(acmart(block(...OLD.slice(0, 3))));
    await assertClean(acmart(block(entry("Human computer interaction (HCI)"), COMPILERS)));
    await assertClean(
      sigAlternate(tex`\category{H.5.m}{Information Interfaces and Presentation}{Miscellaneous}`),
    );
  });

  it("rebuilds XML that was left behind from the author's own \\ccsdesc", () =>
    assertFinding("template-sample", {
      before: acmart(`«${xml(...OLD)}»\n\n${ccsdesc(COMPILERS, entry("Robotics"))}`),
      after: acmart(block(COMPILERS, entry("Robotics"))),
    }));

  it("removes placeholders from beside the author's concepts, but real concepts only on request", async () => {
    assert.equal(await fixed(acmart(block(BLANK, COMPILERS))), acmart(block(COMPILERS)));
    const mixed = acmart(block(...OLD, COMPILERS));
    assert.equal(await fixed(mixed, { rankings: RANKINGS }), mixed);
    const [{ fixes }] = await findingsIn(mixed);
    assert.equal(withFix(mixed, fixes[0]), acmart(block(COMPILERS)));
  });

  it("keeps a label that the author wrote beside a sample's id", async () => {
    const renamed = [{ ...OLD[0], label: SEMANTICS.label }, ...OLD.slice(1)];
    for (const entries of [renamed, [{ ...BLANK, label: "Networks~Qxzzy" }]]) {
      const before = acmart(`${xml(...entries)}\n\n${ccsdesc(COMPILERS)}`);
      assert.equal(await fixed(before, { rankings: RANKINGS }), before);
    }
  });

  it("replaces placeholder terms and keeps the author's category", async () => {
    const category = tex`\category{F.3.1}{Logics and Meanings of Programs}{Specifying and Verifying and Reasoning about Programs}`;
    const after = await fixed(sigAlternate(category, "term1, term2"), { rankings: RANKINGS });
    assert.equal(after, sigAlternate(category, "Languages, Verification"));
  });
});
