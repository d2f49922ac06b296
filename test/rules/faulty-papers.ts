import fc from "fast-check";
import { schemes } from "../support/shipped.ts";
import { tex } from "../support/latex.ts";
import { indented } from "../support/markdown.ts";
import { ccsdesc, entry, latex, markdown, xml } from "./fixture.ts";

const oneOf = (...values) => fc.constantFrom(...values);
const few = (item) => fc.array(item, { maxLength: 4 });
/** Mostly no change, else one of these. */
const slips = (...changes) => oneOf(...changes.map(() => (same) => same), ...changes);
const spoilt = (items, ...changes) =>
  fc
    .tuple(items, slips(...changes), slips(...changes))
    .map(([item, first, second]) => second(first(item)));

// A few concepts come up often, so that repeats and ancestors do.
const concepts = fc.oneof(
  oneOf("Compilers", "Parsers", "Interpreters", "Networks", "III-V compounds"),
  oneOf(...schemes.ccs2012.concepts.map(({ id }) => id)),
);
const entries = few(
  spoilt(
    concepts.map((name) => entry(name)),
    (one) => ({ ...one, label: one.label.toLowerCase() }),
    (one) => ({ ...one, label: one.label.replace("~", " → ") }),
    (one) => ({ ...one, label: "Networks~Qxzzy", id: "10003033.1" }),
    (one) => ({ ...one, id: "12345678" }),
    (one) => ({ ...one, weight: "high" }),
    (one) => ({ ...one, weight: 400 }),
    (one) => ({ ...one, weight: 100 }),
    (one) => ({ ...one, only: "xml" }),
    (one) => ({ ...one, only: "printed" }),
  ),
);
const printed = (all) => ccsdesc(...all.filter(({ only }) => only !== "xml"));
const blocks = spoilt(
  entries.map(
    (all) => `${xml(...all.filter(({ only }) => only !== "printed"))}\n\n${printed(all)}`,
  ),
  (text) => text.replace("<concept>\n", ""),
  (text) => text.replace(tex`\end{CCSXML}`, "  $&"),
  (text) => text.replace(/^[^]*\\end\{CCSXML\}\n\n/, ""),
  (text) => text.replace(/\n\\ccsdesc.*/g, ""),
  (text) => `${text}\n${text}`,
);

const codes = few(
  spoilt(
    fc
      .oneof(
        oneOf("D.3.4", "D.3", "D.2.10", "B.3.3"),
        oneOf(...schemes.ccs1998.concepts.map(({ id }) => id)),
      )
      .map((id) => schemes.ccs1998.get(id))
      .map(({ id, label, parent }) => ({ id, label, upper: parent?.label ?? label })),
    (one) => ({ ...one, label: "Qxzzy" }),
    (one) => ({ ...one, upper: "Qxzzy" }),
    (one) => ({ ...one, id: "D.9.9" }),
  ),
);
const lines = (write, separator = "\n") => codes.map((all) => all.map(write).join(separator));
const categories = lines(({ id, upper, label }) => tex`\category{${id}}{${upper}}{${label}}`);
const ccscats = lines(({ id, upper, label }) => tex`\CCScat{${upper}}{${id}}{${label}}{}`);
const codeList = lines(({ id, label }) => `${id} ${label}`, "; ");
const terms = few(oneOf("Theory", "Design", "human factors", "Qxzzy")).map((all) => all.join(", "));
const withTerms = (write) => fc.tuple(fc.oneof(categories, categories, blocks), terms).map(write);
const paths = entries.map((all) => all.map(({ label }) => label.replace("~", " → ")).join("; "));

const lineEnds = (papers) =>
  fc
    .tuple(papers, oneOf("\n", "\r\n"))
    .map(([paper, end]) =>
      typeof paper === "string"
        ? paper.replaceAll("\n", end)
        : Object.fromEntries(
            Object.entries(paper).map(([name, text]) => [name, text.replaceAll("\n", end)]),
          ),
    );
const inClass = (name, declarations) => lineEnds(declarations.map((text) => latex(name, text)));
const front = (name, yaml) => ({
  [name]: `---\ntitle: A Verified Compiler\nabstract: We prove a compiler correct.\n${yaml}\n---\n\n# Introduction\n`,
});

/** For each dialect, papers with any mix of faults. */
export const FAULTY_PAPERS = {
  acmart: fc.oneof(
    inClass("acmart", fc.oneof(blocks, blocks, categories)),
    blocks.map((text) => latex("acmart").replace("\\maketitle\n", (line) => `${line}${text}\n`)),
    blocks.map((text) => latex("acmart").replace("\\end{abstract}", (line) => `${text}\n${line}`)),
    blocks.map((text) => ({ "main.tex": latex("acmart", tex`\input{ccs}`), "ccs.tex": text })),
  ),
  "lipics-v2021": inClass("lipics-v2021", fc.oneof(blocks, entries.map(printed))),
  "lipics-v2016": inClass(
    "lipics-v2016",
    codeList.map((text) => tex`\subjclass{${text}}`),
  ),
  "sig-alternate": inClass(
    "sig-alternate",
    withTerms(([a, b]) => `${a}\n\\terms{${b}}`),
  ),
  "sig-alternate-05-2015": inClass("sig-alternate-05-2015", fc.oneof(blocks, categories)),
  sigplanconf: inClass(
    "sigplanconf",
    withTerms(([a, b]) => `${a}\n\n\\terms\n${b}\n`),
  ),
  sigchi: inClass("sigchi", fc.oneof(blocks, categories)),
  acmsmall: inClass("acmsmall", fc.oneof(blocks, categories)),
  egpubl: inClass(
    "egpubl",
    fc.oneof(
      blocks,
      ccscats.map((text) => `\\begin{classification}\n${text}\n\\end{classification}`),
    ),
  ),
  lmcs: inClass(
    "lmcs",
    paths.map((text) => tex`\ACMCCS{${text.replaceAll(" → ", "---")}}`),
  ),
  svjour3: inClass(
    "svjour3",
    lines(({ id }) => id, tex` \and `).map((text) => tex`\CRclass{${text}}`),
  ),
  Markdown: lineEnds(
    fc.oneof(
      paths.map((text) => markdown(`**CCS Concepts:** ${text}`)),
      codeList.map((text) => markdown(`## Categories and Subject Descriptors\n\n${text}`)),
    ),
  ),
  Quarto: lineEnds(
    blocks.map((text) =>
      front("paper.qmd", `format: acm-pdf\nacm-metadata:\n  ccs: |\n${indented(text, 4)}`),
    ),
  ),
  pandoc: blocks.map((text) =>
    front("paper.md", `documentclass: acmart\nheader-includes: |\n${indented(text, 2)}`),
  ),
  rticles: fc.oneof(
    entries.map((all) => {
      const items = all.map(
        (one) => `\n  - concept_significance: ${one.weight}\n    concept_desc: "${one.label}"`,
      );
      return front("paper.Rmd", `output: rticles::lipics_article\nccdesc:${items.join("")}`);
    }),
    categories.map((text) => ({
      "paper.Rmd": front("_", "output: rticles::acm_article")._.replace(
        "# Intro",
        (head) => `${text}\n\n${head}`,
      ),
    })),
  ),
};
