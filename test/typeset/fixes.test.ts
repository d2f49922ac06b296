import assert from "node:assert/strict";
import { readPdf } from "../support/pdf.ts";
import { schemes } from "../support/shipped.ts";
import { declared } from "../../server/src/paper/declared.ts";
import { check } from "../../server/src/rules/check.ts";
import {
  acmart,
  assertClean,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  fixed,
  markdown,
  ranking,
  RANKINGS,
  suggestion,
  withFix,
  xml,
} from "../rules/fixture.ts";
import { tex } from "../support/latex.ts";
import { compile, pandoc } from "./compile.ts";

const TYPES = entry("Type theory", { weight: 300 });
const RECOMMENDED = ["Compilers 500", "Program verification 300"];
const SAMPLE = ["Embedded systems", "Redundancy", "Robotics", "Network reliability"].map((name) =>
  entry(name),
);
const BARE = acmart("");

const typeset = async (source) =>
  readPdf(
    "file:///paper.pdf",
    await compile(typeof source === "string" ? { "main.tex": source } : source),
  );

/** What the product reads from the PDF that TeX makes, as `label weight`. */
async function printedBy(source) {
  const choices = declared(await typeset(source), "ccs2012");
  return choices.map(({ concept, weight }) => `${concept.label} ${weight}`).sort();
}

const doubting = (assessment) => ({
  ccs2012: {
    ...RANKINGS.ccs2012,
    assessments: [{ probability: 0, evidence: [], unlikely: false, ...assessment }],
  },
});
const missing = { ccs2012: ranking({ missing: [suggestion("Type theory")] }) };

/** Each row: the finding, the fix's title, the paper, what it prints once fixed, and any rankings. */
const QUICK_FIXES = [
  ["missing-ccs", /recommended/, BARE, RECOMMENDED],
  ["missing-ccs", /^Insert ".*Type theory/, acmart("", "acmsmall"), ["Type theory 500"]],
  [
    "missing-ccs",
    /recommended/,
    acmart("", "manuscript,review").replaceAll("\n", "\r\n"),
    RECOMMENDED,
  ],
  ["template-sample", /recommended/, acmart(block(...SAMPLE)), RECOMMENDED],
  [
    "template-sample",
    /^Rebuild \\ccsdesc/,
    acmart(`${xml(TYPES)}\n${ccsdesc(...SAMPLE)}`),
    ["Type theory 300"],
  ],
  [
    "unknown-concept",
    /Automated static/,
    acmart(block({ id: "1", label: "Software and its engineering~Static analysis", weight: 300 })),
    ["Automated static analysis 300"],
  ],
  [
    "unknown-concept",
    /^Remove/,
    acmart(block(COMPILERS, { id: "1", label: "Networks~Qxzzy", weight: 300 })),
    ["Compilers 500"],
  ],
  [
    "wrong-label",
    /^Write/,
    acmart(block({ ...TYPES, label: "Theory of computation~Type Theory" })),
    ["Type theory 300"],
  ],
  [
    "malformed-xml",
    /^Rebuild/,
    acmart(block(TYPES).replace("<concept>\n", "")),
    ["Type theory 300"],
  ],
  ["xml-mismatch", /^Write the XML/, acmart(ccsdesc(TYPES)), ["Type theory 300"]],
  ["xml-mismatch", /^Write \\ccsdesc/, acmart(xml(TYPES)), ["Type theory 300"]],
  [
    "xml-mismatch",
    /^Add/,
    acmart(`${xml(COMPILERS, TYPES)}\n${ccsdesc(COMPILERS)}`),
    ["Compilers 500", "Type theory 300"],
  ],
  [
    "xml-mismatch",
    /^Set the weight to 300/,
    acmart(`${xml(TYPES)}\n${ccsdesc(entry("Type theory"))}`),
    ["Type theory 300"],
  ],
  ["duplicate-block", /^Remove/, acmart(`${block(TYPES)}\n${block(TYPES)}`), ["Type theory 300"]],
  [
    "duplicate-block",
    /^Merge/,
    acmart(`${block(COMPILERS)}\n${block(TYPES)}`),
    ["Compilers 500", "Type theory 300"],
  ],
  [
    "wrong-scheme",
    /^Convert/,
    acmart(tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`),
    ["Compilers 500"],
  ],
  ["bad-weight", /100/, acmart(block({ ...TYPES, weight: "low" })), ["Type theory 100"]],
  [
    "breaks-build",
    /./,
    acmart(block(TYPES).replace(tex`\end{CCSXML}`, "  $&")),
    ["Type theory 300"],
  ],
  [
    "breaks-build",
    /^Move/,
    BARE.replace(tex`\end{abstract}`, `${block(TYPES)}\n$&`),
    ["Type theory 300"],
  ],
  ["breaks-build", /^Remove/, acmart(`${block(TYPES)}\n\\printccsdesc`), ["Type theory 300"]],
  [
    "not-printed",
    /^Move/,
    BARE.replace("\\maketitle\n", `$&${block(TYPES)}\n`),
    ["Type theory 300"],
  ],
  [
    "not-printed",
    /printccs/,
    acmart(`${block(TYPES)}\n\\settopmatter{printccs=false}`),
    ["Type theory 300"],
  ],
  [
    "not-printed",
    /^Change/,
    acmart(block({ ...TYPES, label: "Theory of computation~Logic~Type theory" })),
    ["Type theory 300"],
  ],
  ["not-printed", /braces/, acmart(block(entry("III-V compounds"))), ["III-V compounds 500"]],
  [
    "root-only",
    /Compilers/,
    acmart(block(entry("Software and its engineering"))),
    ["Compilers 500"],
  ],
  [
    "redundant-concept",
    /^Remove/,
    acmart(block(entry("Theory of computation~Logic"), TYPES)),
    ["Type theory 300"],
  ],
  [
    "unlikely-concept",
    /Compilers/,
    acmart(block(TYPES)),
    ["Compilers 300"],
    doubting({ id: TYPES.id, unlikely: true }),
  ],
  [
    "more-specific",
    /Parsers/,
    acmart(block(COMPILERS)),
    ["Parsers 500"],
    doubting({ id: COMPILERS.id, narrower: suggestion("Parsers") }),
  ],
  [
    "missing-concept",
    /^Add/,
    acmart(block(COMPILERS)),
    ["Compilers 500", "Type theory 300"],
    missing,
  ],
];

describe("a fixed acmart paper, typeset and read back", () => {
  for (const [code, title, before, printed, rankings = RANKINGS] of QUICK_FIXES) {
    it(`${code}, by ${title}`, async () => {
      const [finding] = await findingsIn(before, { rankings });
      assert.equal(finding.code, code);
      const after = withFix(
        before,
        finding.fixes.find((fix) => title.test(fix.title)),
      );
      await assertClean(after);
      assert.deepEqual(await printedBy(after), printed);
    });
  }

  it("did not compile before, where the finding says so", async () => {
    for (const [, , before] of QUICK_FIXES.filter(([code]) => code === "breaks-build")) {
      await assert.rejects(typeset(before));
    }
  });
});

describe("a PDF", () => {
  for (const [code, source] of [
    // ACM asks for concepts above two pages.
    ["missing-ccs", BARE.replace("Text.", tex`One.\clearpage Two.\clearpage Three.`)],
    ["template-sample", acmart(block(...SAMPLE))],
    [
      "template-sample",
      acmart(tex`\ccsdesc[500]{Do Not Use This Code~Generate the Correct Terms for Your Paper}`),
    ],
    ["unknown-concept", acmart(tex`\ccsdesc[500]{Software and its engineering~Static analysis}`)],
    ["wrong-label", acmart(tex`\ccsdesc[500]{Theory of computation~Type Theory}`)],
    ["root-only", acmart(tex`\ccsdesc[500]{Theory of computation}`)],
  ]) {
    it(`shows ${code}, with no fixes`, async () => {
      const findings = check(await typeset(source), { schemes, rankings: RANKINGS });
      assert.deepEqual(
        findings.map(({ code, fixes }) => [code, fixes]),
        [[code, []]],
      );
    });
  }
});

describe("a fixed Markdown paper, through pandoc", () => {
  const yaml = (lines) =>
    `---\ntitle: A Verified Compiler\nabstract: We prove a compiler correct.\n${lines}\n---\n\n# Introduction\n\nText.\n`;
  const literal = (text, margin) => `|\n${text.replace(/^(?=.)/gm, margin)}`;
  const template = (variable) => acmart(`$for(${variable})$\n$${variable}$\n$endfor$`);

  for (const [tool, name, variable, settings, declaring] of [
    [
      "Quarto",
      "paper.qmd",
      "acm-metadata.ccs",
      "format: acm-pdf",
      (text) => `acm-metadata:\n  ccs: ${literal(text, "    ")}`,
    ],
    [
      "pandoc",
      "paper.md",
      "header-includes",
      "documentclass: acmart",
      (text) => `header-includes: ${literal(text, "  ")}`,
    ],
  ]) {
    for (const [fault, lines, printed] of [
      ["no concepts", "", RECOMMENDED],
      ["the sample", declaring(block(...SAMPLE)), RECOMMENDED],
      ["no XML", declaring(ccsdesc(TYPES)), ["Type theory 300"]],
      [
        "an indented end",
        declaring(block(TYPES).replace(tex`\end{CCSXML}`, "  $&")),
        ["Type theory 300"],
      ],
    ]) {
      it(`${tool} with acmart, which had ${fault}`, async () => {
        const after = await fixed(
          { [name]: yaml(`${settings}\n${lines}`) },
          { rankings: RANKINGS },
        );
        await assertClean(after);
        const files = { ...after, "acm.latex": template(variable) };
        const latex = await pandoc(files, [
          name,
          "--from=markdown",
          "--to=latex",
          "--template=acm.latex",
        ]);
        assert.deepEqual(await printedBy(latex), printed);
      });
    }
  }

  for (const [fault, body, shown] of [
    [
      "no concepts",
      "",
      /Software and its engineering → Compilers; .*Theory of computation → Program verification/,
    ],
    [
      "a slip",
      "**CCS Concepts:** Theory of computation → Type Theory",
      /Theory of computation → Type theory/,
    ],
  ]) {
    it(`plain text, which had ${fault}`, async () => {
      const after = await fixed(markdown(body), { rankings: RANKINGS });
      assert.match(await pandoc(after, ["paper.md", "--to=plain", "--wrap=none"]), shown);
    });
  }
});
