import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { readFragment, writeFragment } from "../../../server/src/formats/latex/fragment.ts";
import { SCHEMES } from "../../../server/src/taxonomy/taxonomy.ts";
import {
  BLANK_PAPERS,
  BLOCK,
  CCSDESC,
  choice,
  edited,
  inBothForms,
  labelsOf,
  paperWith,
  read,
  tex,
  uriOf,
  XML,
} from "../../support/latex.ts";

const COMPILERS = choice("Compilers", 500);
const ROUTERS = choice("Routers", 300);
const PROCESSORS = choice("D.3.4", ["Parsing"]);
const THEORY = choice("Theory");

async function declare(source, choices, replaced = SCHEMES) {
  return edited(source, (await read(source)).dialect.writer.declare(replaced, choices));
}

/** `changes` gets the entries of the last declaration. */
async function revise(source, changes) {
  const paper = await read(source);
  return edited(
    source,
    paper.dialect.writer.revise(changes(paper.declarations.at(-1)?.entries, paper)),
  );
}

describe("a new declaration", () => {
  const CATEGORY = tex`\category{D.3.4}{Programming Languages}{Processors}[Parsing]`;
  for (const [dialect, choices, expected] of [
    ["acmart", [COMPILERS], `\\end{abstract}\n${BLOCK}\n\n\\keywords`],
    ["lipics-v2021", [COMPILERS], `Parsing}\n${CCSDESC}\n\n\\keywords`],
    ["oasics-v2018", [COMPILERS], `\\subjclass{${CCSDESC}}\n\n\\keywords`],
    ["oasics-v2016", [PROCESSORS], "\\subjclass{D.3.4 Processors---Parsing}\n\n\\keywords"],
    [
      "sig-alternate",
      [PROCESSORS, THEORY],
      `\\end{abstract}\n${CATEGORY}\n\n\\terms{Theory}\n\n\\keywords`,
    ],
    ["sigplanconf", [PROCESSORS, THEORY], `${CATEGORY}\n\n\\terms\nTheory\n\n\\keywords`],
    ["late sigchi", [COMPILERS], `${BLOCK}\n\n\\printccsdesc\n\n\\keywords`],
    ["late acmsmall", [COMPILERS], `${BLOCK}\n\n\\keywords`],
    ["egpubl", [COMPILERS], `lazily.\n${BLOCK}\n\n\\printccsdesc\n\n\\end{abstract}`],
    [
      "egpubl",
      [PROCESSORS],
      "\\begin{classification}\n\\CCScat{Programming Languages}{D.3.4}{Processors}{Parsing}\n\\end{classification}",
    ],
    [
      "lmcs",
      [COMPILERS],
      tex`\ACMCCS{[{\bf Software and its engineering}]:~Software notations and tools---Compilers}`,
    ],
    ["svjour3", [PROCESSORS, choice("G.3")], "laziness}\n\n\\CRclass{D.3.4 \\and G.3}"],
    ["jucs", [PROCESSORS], "\\end{keywords}\n\n\\begin{category}\nD.3.4\n\\end{category}"],
    [
      "article",
      [ROUTERS],
      "\\end{abstract}\n\n\\noindent\\textbf{CCS Concepts:} Networks $\\rightarrow$ \\textit{Routers}\n\n",
    ],
  ]) {
    it(`is in the syntax and place of ${dialect}`, async () => {
      const text = (await declare(BLANK_PAPERS[dialect], choices))["main.tex"];
      assert.ok(text.includes(expected), text);
    });
  }

  it("is indented like its neighbour, but for the line that TeX wants on the margin", async () => {
    const lines = BLOCK.replace(/^(?!\\end|$)/gm, "  ");
    const keywords = "  % Please give three.\n  \\keywords{a}";
    assert.equal(
      await declare(paperWith(keywords), [COMPILERS]),
      paperWith(`${lines}\n\n${keywords}`),
    );
  });

  it("stays out of conditionals, macros and the abstract", async () => {
    for (const keywords of [tex`\ifpdf\keywords{a}\fi`, tex`\def\k{\keywords{a}}\k`]) {
      const paper = await read(await declare(paperWith(keywords), [COMPILERS]));
      assert.deepEqual([labelsOf(paper), paper.defects], [["Compilers"], []]);
    }
    const inside = paperWith("").replace("lazily.", tex`lazily.\keywords{a}`);
    assert.ok((await declare(inside, [COMPILERS])).includes(`\\end{abstract}\n\n${BLOCK}\n`));
  });

  it("puts terms after the categories that are there", async () => {
    const name = "sig-alternate";
    assert.equal(
      await declare(paperWith(CATEGORY, { name }), [THEORY], ["terms"]),
      paperWith(`${CATEGORY}\n\n\\terms{Theory}\n`, { name }),
    );
  });

  it("takes the place of the old one, and keeps the comments in it", async () => {
    const old = `${XML.replaceAll("500", "1")}\n\\ccsdesc{A~B}\n% \\ccsdesc{Maybe}\n\\ccsdesc{C~D}`;
    assert.equal(
      await declare(paperWith(old), [COMPILERS]),
      paperWith(`${BLOCK}\n% \\ccsdesc{Maybe}`),
    );
  });

  it("converts a paper to the scheme of its class", async () => {
    const name = "sig-alternate-2013";
    assert.equal(
      await declare(paperWith(BLOCK, { name }), [PROCESSORS]),
      paperWith(CATEGORY, { name }),
    );
    assert.equal(await declare(paperWith(CATEGORY), [COMPILERS]), paperWith(BLOCK));
  });

  it("has no XML under an unknown class that may lack it", async () => {
    const text = await declare(paperWith(CCSDESC, { name: "thesis" }), [
      choice("10010405.10010489.10003392"),
    ]);
    assert.doesNotMatch(text, /CCSXML/);
  });

  it("escapes a descriptor of the user's own", async () => {
    const own = choice("D.3.4", ["C# & 50% [sic]"]);
    const paper = await read(await declare(BLANK_PAPERS["sig-alternate"], [own]));
    assert.match(paper.declarations[0].entries[0].descriptors[0].text, /^C# & 50% \[sic/);
  });
});

describe("a revision", () => {
  it("reweights the XML and \\ccsdesc together", async () => {
    const text = await revise(paperWith(BLOCK), ([remove], paper) =>
      inBothForms(paper, { remove, add: choice("Compilers", 300) }),
    );
    assert.equal(text, paperWith(BLOCK.replaceAll("500", "300")));
  });

  it("lays a new XML entry out like the last, and leaves a comment with its own line", async () => {
    const indented = BLOCK.replace(/^<\/?concept>/gm, " $&").replace(/^<concept_/gm, "   $&");
    const text = await revise(paperWith(`${indented} % main`), () => [{ add: ROUTERS }]);
    assert.match(text, /\n <\/concept>\n <concept>\n {3}<concept_id>10003033\./);
    assert.ok(text.includes(`${CCSDESC} % main\n\\ccsdesc[300]{Networks~Routers}\n`));
  });

  it("removes a repeat and leaves the first", async () => {
    const text = await revise(paperWith(`${BLOCK}\n${CCSDESC}`), ([, remove]) => [{ remove }]);
    assert.equal(text, paperWith(BLOCK));
  });

  it("removes the whole declaration with its last concept", async () => {
    assert.equal(
      await revise(paperWith(`%\n${BLOCK}`), ([remove], paper) => inBothForms(paper, { remove })),
      paperWith("%"),
    );
  });

  it("keeps the bytes of a list's other items", async () => {
    const name = "sig-alternate";
    const text = await revise(
      paperWith(tex`\terms{design;  Agda; Human factors}`, { name }),
      ([, remove]) => [{ remove }, { add: THEORY }],
    );
    assert.equal(text, paperWith(tex`\terms{design;  Human factors, Theory}`, { name }));
  });

  it("gives a leaf its own area when the one before it goes", async () => {
    const front = "\\textbf{CCS Concepts:} Networks $\\to$ \\textbf{Routers}; \\emph{Repeaters}\n";
    const text = await revise(paperWith(front, { name: "article" }), ([remove]) => [{ remove }]);
    assert.ok(text.includes("Concepts:} Networks $\\rightarrow$ Repeaters\n"), text);
  });

  it("changes a macro's call, and not its definition", async () => {
    const preamble = tex`\def\ccs#1{\ccsdesc{Networks~#1}}`;
    const text = await revise(
      paperWith("\\ccs{Repeaters}\n\\ccs{Routers}", { preamble }),
      ([remove]) => [{ remove }],
    );
    assert.equal(text, paperWith("\\ccs{Routers}", { preamble }));
  });
});

describe("raw LaTeX in another format", () => {
  it("is written, read and revised without a document around it", () => {
    assert.equal(writeFragment("acmart", [COMPILERS], schemes), BLOCK);
    const fragment = readFragment(uriOf("main.tex"), BLOCK, schemes);
    assert.deepEqual([labelsOf(fragment), fragment.defects], [["Compilers"], []]);
    assert.equal(
      edited(BLOCK, fragment.revise([{ add: ROUTERS }])),
      writeFragment("acmart", [COMPILERS, ROUTERS], schemes),
    );
  });
});

describe("what the fuzzer found", () => {
  it("keeps the text between one block's beginning and another's end", async () => {
    const source = paperWith(tex`${XML.replace("\\end{CCSXML}", "")}\keywords{a}\end{CCSXML}`);
    assert.deepEqual((await read(await declare(source, [ROUTERS]))).keywords, ["a"]);
  });

  it("keeps the dot that makes a letter a code", async () => {
    const files = await declare(BLANK_PAPERS.jucs, [choice("A")]);
    const after = await revise(files, () => [{ add: PROCESSORS }]);
    assert.deepEqual(labelsOf(await read(after), "ccs1998"), ["A", "D.3.4"]);
  });

  it("gives LIPIcs the XML when only an id can tell which concept is added", async () => {
    const namesake = choice("10010405.10010489.10003392");
    const files = await declare(BLANK_PAPERS["lipics-v2021"], [COMPILERS]);
    const { declarations } = await read(await revise(files, () => [{ add: namesake }]));
    assert.deepEqual(
      declarations.at(-1).entries.map(({ concept }) => concept),
      [COMPILERS.concept, namesake.concept],
    );
  });

  it("takes an entry inside another for part of it", async () => {
    const source = paperWith(tex`\subjclass{\ccsdesc{A~B; ${CCSDESC}}}`, { name: "lipics-v2018" });
    assert.equal((await read(source)).declarations[0].entries.length, 1);
  });

  it("edits once a text that is read twice", async () => {
    const files = { "main.tex": paperWith(tex`\input{a}\input{a}`), "a.tex": CCSDESC };
    const { declarations, dialect } = await read(files);
    const changes = declarations.map(({ entries: [remove] }) => ({ remove, add: ROUTERS }));
    assert.equal(
      edited(files, dialect.writer.revise(changes))["a.tex"],
      tex`\ccsdesc[300]{Networks~Routers}`,
    );
  });
});
