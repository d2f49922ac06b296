import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { declared } from "../../../server/src/paper/declared.ts";
import { check } from "../../../server/src/rules/check.ts";
import { BLOCK, labelsOf, read, tex, textAt } from "../../support/latex.ts";
import { ACMART, BODY, withList, withMetadata } from "../../support/markdown.ts";

const readText = (text, name = "paper.md") => read({ [name]: text }, name);
const abstractOf = async (markdown) =>
  (await readText(`# T\n\n## Abstract\n\n${markdown}\n\n${BODY}`)).abstract;

describe("reading Markdown", () => {
  for (const [markdown, printed] of [
    ["We *parse* `a_b` [lazily](https://example.org) -- **now**.", "We parse a_b lazily – now."],
    ["Known [see @a, p. 3; @b].^[A note [@c].] More.[^1]", "Known. More."],
    [
      tex`In $O(n \log n)$ with \LaTeX, for \$5 and $6.`,
      "In O(n log n) with LaTeX, for $5 and $6.",
    ],
    [
      "One.\n\n<!-- Not\n\nthis. -->\n\nTwo <!-- nor this -->[small]{.smallcaps} &amp; [8].",
      "One. Two small & [8].",
    ],
    ["> Quoted\n> lines.", "Quoted lines."],
    [`Short.\n\n${BLOCK}`, "Short."],
  ]) {
    it(`prints ${JSON.stringify(markdown.slice(0, 40))}`, async () =>
      assert.equal(await abstractOf(markdown), printed));
  }

  it("takes no heading from code, comments or YAML", async () => {
    const paper = await readText(
      withMetadata(
        "# Abstract",
        "```\n# Code\n```\n\n<!--\n# Hidden\n-->\n\nReal {#sec:real}\n----\n\n## 2 *Also* ## {-}\n\n# Abstract # {#a}\n",
      ),
    );
    assert.deepEqual(paper.headings, ["Real", "2 Also"]);
  });

  it("reads a title with a colon that YAML rejects, and pandoc's title block", async () => {
    assert.equal((await readText("---\ntitle: Maps: A Survey\n---\n")).title, "Maps: A Survey");
    assert.equal((await readText(`% Maps\n% Anonymous\n\n${BODY}`)).title, "Maps");
  });

  it("reads metadata that is not yet closed, or that follows the text", async () => {
    assert.equal((await readText(`---\ntitle: Maps\n\n${BODY}`)).title, "Maps");
    assert.equal((await readText(`${BODY}\n---\ntitle: Maps\n...\n`)).title, "Maps");
  });

  it("reads keywords as a list, as maps and as bullets", async () => {
    for (const text of [
      "---\nkeywords:\n- label: a b\n- C\n---\n",
      "## Keywords\n\n- a b\n- C\n",
      "*Index Terms*—a b, C.",
    ]) {
      assert.deepEqual((await readText(text)).keywords, ["a b", "C"], text);
    }
  });

  it("takes weights from bold and italics, and marks each label exactly", async () => {
    const paper = await readText(
      withList(
        "**CCS Concepts:** • **Networks** → **Routers**; _Cloud\ncomputing_; Network reliability.",
      ),
    );
    assert.deepEqual(
      declared(paper, "ccs2012").map(({ weight }) => weight),
      [500, 300, undefined],
    );
    assert.deepEqual(
      paper.declarations[0].entries.map(({ labels }) => textAt(paper, labels[1].span)),
      ["Routers", "Cloud\ncomputing", "Network reliability"],
    );
  });

  it("reads categories and General Terms on neighbouring lines", async () => {
    const paper = await readText(
      withList(
        "**Categories and Subject Descriptors**: D.3.4 [**Programming Languages**]: Processors---*Parsing*\n**General Terms**: Design, Theory\n**Editors:** None",
      ),
    );
    assert.deepEqual(
      [labelsOf(paper, "ccs1998"), labelsOf(paper, "terms"), paper.dialect.scheme],
      [["D.3.4"], ["Design", "Theory"], "ccs1998"],
    );
    assert.deepEqual(declared(paper, "ccs1998")[0].descriptors, ["Parsing"]);
  });

  it("reads 1998 categories that lack their codes, and offers each its own", async () => {
    const items = ["Programming Languages: Processors—Parsing", "Probability and Statistics"];
    for (const list of [items.join("; "), `- ${items.join("\n- ")}`]) {
      const paper = await readText(withList(`## Categories and Subject Descriptors\n\n${list}`));
      assert.deepEqual(
        check(paper, { schemes }).map(
          ({ message }) => /has no code\. Did you mean "(\S+)/.exec(message)?.[1],
        ),
        ["D.3.4", "G.3"],
      );
    }
  });

  it("takes no ordinary text or key for a list of concepts", async () => {
    for (const text of [
      withList(
        "**CCS Concepts:**\n\nThis paragraph opens the paper and has nothing to do with the lead above it.",
      ),
      withList("## CCS\n\nA process calculus."),
      withMetadata(
        "categories: [Networks]\nclassification: public\nconcepts: [Hardware]\nccs: true\ngeneral_terms: [none]",
      ),
      withList(`\`\`\`latex\n${BLOCK}\n\`\`\``),
      withList(`<!--\n${BLOCK}\n-->`),
    ]) {
      assert.deepEqual((await readText(text)).declarations, [], text);
    }
  });

  it("reads the silencing comments of HTML, YAML and LaTeX, and not one in code", async () => {
    const body =
      "<!-- ccs-lens-disable root-only -->\n\n% ccs-lens-disable bad-weight\n\n```\n<!-- ccs-lens-disable -->\n```\n";
    assert.deepEqual(
      (await readText(withMetadata("# ccs-lens-disable wrong-label", body))).silenced,
      ["wrong-label", "root-only", "bad-weight"],
    );
  });

  describe("what is a paper", () => {
    for (const [name, text, isPaper] of [
      ["README.md", withList(""), false],
      ["CHANGELOG.md", "# Changes\n\n## 1.0\n", false],
      ["notes.md", withMetadata(), false],
      ["guide.md", "---\ntitle: Guide\ntags: [a]\n---\n# Summary\n\nText.\n", false],
      ["deck.qmd", withMetadata("format: revealjs"), false],
      ["empty.md", "", false],
      ["security-of-voting.md", withMetadata(), true],
      ["notes-on-parsing.md", withMetadata(), true],
      ["README.md", withMetadata(ACMART), true],
    ]) {
      it(`${name} is ${isPaper ? "one" : "none"}`, async () =>
        assert.equal((await readText(text, name)).isPaper, isPaper));
    }
  });

  it("warns of missing concepts only where a class asks for them", async () => {
    const severities = async (text) =>
      check(await readText(text), { schemes }).map(({ severity }) => severity);
    assert.deepEqual(await severities(withMetadata(ACMART)), ["warning"]);
    assert.deepEqual(
      await severities(withMetadata("documentclass: acmart\nclassoption: [nonacm=true]")),
      [],
    );
    assert.deepEqual(await severities(withMetadata()), ["hint"]);
    assert.deepEqual(
      await severities(
        "---\ntitle: T\ntags: [a]\naffiliations: []\nbibliography: a.bib\n---\n# Summary\n\nText.\n",
      ),
      [],
    );
  });

  describe("limits", () => {
    for (const [what, yaml] of [
      ["nested YAML", `a: ${"[".repeat(50_000)}`],
      ["characters of YAML", `a: ${"x".repeat(600_000)}`],
    ]) {
      it(`refuses too many ${what}`, () =>
        assert.rejects(readText(withMetadata(yaml)), new RegExp(`more than .* ${what}`)));
    }

    it("follows an alias, and expands none", async () => {
      const bomb = Array.from(
        { length: 40 },
        (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`,
      );
      const paper = await readText(
        `---\na0: &a0 Maps\n${bomb.join("\n")}\ntitle: *a0\nccsdesc: *a40\nkeywords: *a40\n---\n`,
      );
      assert.equal(paper.title, "Maps");
    });
  });
});
