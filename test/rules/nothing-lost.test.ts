import assert from "node:assert/strict";
import fc from "fast-check";
import { planDeclare, planRevise } from "../../server/src/paper/plan.ts";
import { SCHEMES } from "../../server/src/taxonomy/taxonomy.ts";
import { BLANK_PAPERS, choice, edited, projectOf, tex } from "../support/latex.ts";
import { FAULTY_PAPERS } from "./faulty-papers.ts";
import {
  acmart,
  block,
  ccsdesc,
  COMPILERS,
  findingsIn,
  fixed,
  latex,
  lipics,
  RANKINGS,
  read,
  SEMANTICS,
  verdictOn,
  xml,
} from "./fixture.ts";

const CHOICES = [
  choice("Parsers", 500),
  choice("Type theory", 300),
  choice("Robotics", 100),
  choice("D.2.4"),
  choice("F.4.1"),
  choice("G.3"),
  choice("Design"),
  choice("Theory"),
  choice("Security"),
];
const REPLACEMENTS = {
  ccs2012: choice("Compilers", 300),
  ccs1998: choice("D.3.4"),
  terms: choice("Languages"),
};

/** Where TeX or XML allows a comment: at the end of a line, between arguments, items or tags. */
const GAPS = /(?<!\\end\{CCSXML\})(?=\r?\n)|(?<=[,;]) |(?<=[}\]])(?=\{)|(?<=<[^<>\n]*>)/g;

/** The text with numbered comments in some gaps of its declarations. */
function scattered(text, spans, picks) {
  let count = 0;
  return text.replace(GAPS, (gap, at) => {
    const home = spans.find(({ span }) => span.start < at && at <= span.end);
    const pick = home && picks[count++ % picks.length];
    if (!pick) return gap;
    if (home.form === "xml" && text[at - 1] === ">" && pick === "xml")
      return `<!-- KEEP${count}. -->`;
    return `${gap}% KEEP${count}.${/[\r\n]/.test(text[at]) ? "" : "\n"}`;
  });
}

/** Every quick fix, and each edit that the editor's commands can ask for. */
async function plansFor(files) {
  const paper = await read(files);
  const { accepts } = paper.dialect;
  const fresh = accepts.map((scheme) => REPLACEMENTS[scheme]);
  const entries = paper.declarations.flatMap((it) => it.entries);
  const revisions = entries.flatMap(({ concept }) => {
    if (!accepts.includes(concept?.scheme)) return [];
    const twins = entries.filter((entry) => entry.concept === concept);
    return [undefined, REPLACEMENTS[concept.scheme]].map((add) =>
      twins.map((remove) => ({ remove, add })),
    );
  });
  return [
    ...(await findingsIn(files, { rankings: RANKINGS })).flatMap(({ fixes }) => fixes),
    planDeclare(paper, SCHEMES, fresh),
    planDeclare(paper, SCHEMES, []),
    ...[...revisions, fresh.map((add) => ({ add }))].map((changes) => planRevise(paper, changes)),
  ];
}

function keepsComments(papers, check = async () => {}) {
  const picks = fc.array(fc.constantFrom("", "tex", "xml"), { minLength: 5, maxLength: 11 });
  const property = fc.asyncProperty(papers, picks, async (source, picks) => {
    const clean = projectOf(source);
    const { declarations } = await read(clean);
    const name = "ccs.tex" in clean ? "ccs.tex" : "main.tex";
    const files = { ...clean, [name]: scattered(clean[name], declarations, picks) };
    const marks = (project) => project[name].match(/KEEP\d+\./g)?.sort();
    for (const plan of await plansFor(files)) {
      const after = edited(files, plan.edits);
      assert.deepEqual(marks(after), marks(files), `${plan.title}\n${files[name]}\n${after[name]}`);
      await check(files, plan);
    }
  });
  return fc.assert(property, {
    seed: 12,
    numRuns: Number(process.env.RUNS ?? 4),
    endOnFailure: true,
  });
}

describe("comments in a LaTeX declaration", () => {
  for (const [dialect, blank] of Object.entries(BLANK_PAPERS)) {
    it(`outlast every edit in ${dialect}, which the guard accepts`, async () => {
      const { edits } = planDeclare(await read(blank), SCHEMES, CHOICES);
      await keepsComments(fc.constant(edited(blank, edits)), async (files, plan) => {
        const { refusal } = await verdictOn(files, plan);
        assert.equal(
          refusal,
          undefined,
          `${refusal}\n${files["main.tex"]}\n${edited(files, plan.edits)["main.tex"]}`,
        );
      });
    });
  }

  for (const [dialect, papers] of Object.entries(FAULTY_PAPERS)) {
    if (!/^(?:Markdown|Quarto|pandoc|rticles)/.test(dialect)) {
      it(`outlast every fix of a ${dialect} paper with problems`, () => keepsComments(papers));
    }
  }

  it("stand above XML that was rebuilt", async () => {
    const broken = block(COMPILERS).replace("<concept>\n", "<!-- 50% sure -->\n% from Ann\n");
    assert.equal(
      await fixed(acmart(broken)),
      acmart(`% <!-- 50% sure -->\n% from Ann\n${block(COMPILERS)}`),
    );
  });

  it("outlast a repeated block, and a sample", async () => {
    const noted = (text) => text.replace("<concept>", "<!-- ask Bob -->$&");
    const sample = { id: "0", label: "Do Not Use This Code", weight: 500 };
    for (const lines of [`${block(COMPILERS)}\n${noted(xml(COMPILERS))}`, noted(block(sample))]) {
      const after = await fixed(acmart(lines), { rankings: RANKINGS });
      assert.match(after, /^% <!-- ask Bob -->$/m);
      assert.deepEqual(await findingsIn(after), []);
    }
  });
});

describe("other text in a LaTeX declaration", () => {
  for (const [name, before, kept] of [
    [
      "a sentence in the XML",
      acmart(block(COMPILERS).replace("<concept>", "Agreed with Ann\n$&")),
      "Agreed with Ann",
    ],
    [
      "an element of the author's",
      acmart(block(COMPILERS).replace("</concept>", "<why>section 3</why>\n$&")),
      "<why>section 3</why>",
    ],
    [
      "a footnote",
      acmart(ccsdesc(SEMANTICS).replace(/\}$/, tex`\footnote{Or none}}`)),
      tex`\footnote{Or none}`,
    ],
    [
      "a note among \\CCScat",
      latex(
        "egpubl",
        tex`\begin{classification}
\CCScat{Programming Languages}{D.3.4}{Processors}{}
Ask the chair
\end{classification}`,
      ),
      "Ask the chair",
    ],
    [
      "a journal's own code",
      latex("article", tex`\usepackage{jucs2e}\begin{category}D.3.4, L.3\end{category}`),
      "L.3",
    ],
  ]) {
    it(`keeps ${name} as a comment`, async () => {
      const paper = await read(before);
      const { edits } = planDeclare(paper, SCHEMES, [REPLACEMENTS[paper.dialect.scheme]]);
      const comments = edited(before, edits).match(/^%.*/gm);
      assert.equal(comments.length, 1);
      assert.ok(comments[0].includes(kept), comments[0]);
    });
  }

  it("keeps a note after a label, and leaves the XML valid", async () => {
    const noted = xml({ ...COMPILERS, label: `${COMPILERS.label} (Bob?)` });
    const after = await fixed(acmart(`${noted}\n${ccsdesc(COMPILERS)}`));
    assert.match(after, /^<!-- .*Compilers \(Bob\?\).* -->$/m);
    assert.deepEqual(await findingsIn(after), []);
  });

  it("leaves no comment for entries alone, whatever their markup", async () => {
    const before = lipics(
      tex`\ccsdesc[100]{\textcolor{red}{Replace ccsdesc macro with valid one}}`,
    );
    assert.doesNotMatch(await fixed(before, { rankings: RANKINGS }), /%|Replace/);
  });
});
