import { BLOCK, read, tex, XML } from "./latex.ts";

export const FRONT =
  "title: Lazy Parsing\nabstract: We parse lazily.\nkeywords: [parsing, laziness]";
export const BODY = "# Introduction\n\nText.\n";
export const ACMART = "documentclass: acmart\nclassoption: sigconf";

export const indented = (text, margin) => text.replace(/^(?=.)/gm, " ".repeat(margin));

/** A small paper, with more metadata and a text of its own. */
export const withMetadata = (yaml = "", body = BODY) =>
  `---\n${FRONT}\n${yaml && `${yaml}\n`}---\n\n${body}`;

/** A small paper with no metadata, with `list` after its abstract. */
export const withList = (list) =>
  `# Lazy Parsing\n\n## Abstract\n\nWe parse lazily.\n\n${list && `${list}\n\n`}## Keywords\n\nparsing, laziness\n\n${BODY}`;

/** Reads `{ name: text }` from its first file. */
export const readFirst = (texts) => read(texts, Object.keys(texts)[0]);

const COMPILERS = "Software and its engineering → Compilers";

/** A paper that declares nothing, in each dialect. */
export const BLANK_PAPERS = {
  "plain, with front matter": { "paper.md": withMetadata() },
  "plain, with headings": { "paper.md": withList("") },
  "plain, with leads": {
    "paper.md": `Lazy Parsing\n===\n\n**Abstract.** We parse lazily.\n**Keywords:** parsing; laziness\n\n${BODY}`,
  },
  "plain, with an empty heading": { "paper.md": withList("## CCS Concepts") },
  JOSS: {
    "paper.md": `---\ntitle: Lazy Parsing\ntags: [parsing, laziness]\naffiliations: []\nbibliography: a.bib\n---\n\n# Summary\n\nWe parse lazily [@a].\n\n${BODY}`,
  },
  MyST: {
    "paper.md": `+++ {"part": "abstract"}\nWe parse lazily.\n+++\n\n${BODY}`,
    "myst.yml": "project:\n  title: Lazy Parsing\n  keywords: parsing, laziness\n",
  },
  Quarto: { "paper.qmd": withMetadata("format: acm-pdf") },
  "Quarto, with its key empty": {
    "paper.qmd": withMetadata(
      "format:\n  acm-pdf: default\nacm-metadata:\n  # Paste here.\n  ccs: |\n  final: true",
    ),
  },
  "rticles ACM": { "paper.Rmd": withMetadata("output: rticles::acm_article") },
  "rticles LIPIcs": { "paper.Rmd": withMetadata("output:\n  rticles::lipics_article: default") },
  pandoc: { "paper.md": withMetadata(ACMART) },
  "pandoc, with a header": {
    "paper.md": withMetadata(`${ACMART}\nheader-includes: \\usepackage{tikz} # drawings`),
  },
  "pandoc, with a list of headers": {
    "paper.md": withMetadata(`header-includes:\n- \\usepackage{tikz}\n${ACMART}`),
  },
  "pandoc, with a Makefile": {
    "text.md": BODY,
    "meta.yaml": `${FRONT}\n${ACMART}\n`,
    "head.tex": "\\usepackage{tikz}\n",
    Makefile:
      "FLAGS = --metadata-file=meta.yaml \\\n  -H head.tex\npaper.pdf: text.md\n\tpandoc $(FLAGS) $< -o $@\n",
  },
  "pandoc, with a template": {
    "paper.md": withMetadata("template: acm.latex"),
    "acm.latex":
      "\\documentclass{acmart}\n\\usepackage{lmodern}\n\\begin{document}\n\\title{$title$}\n\\maketitle\n$body$\n\\end{document}\n",
  },
};

/** A paper that declares Compilers at 500, in each way that people do. */
export const DECLARING_PAPERS = {
  "a paragraph": {
    "paper.md": withList("## CCS Concepts\n\n• **Software and its engineering** → **Compilers**."),
  },
  "a lead": {
    "paper.md": withList("_**CCS Concepts:**_ **Software and its engineering -> Compilers**"),
  },
  "a list": { "paper.md": withList(`**CCS CONCEPTS**\n\n* ${COMPILERS} (500)`) },
  "Quarto's key": {
    "paper.qmd": withMetadata(
      `format: acm-pdf\nacm-metadata:\n  ccs: |\n\n${indented(BLOCK, 3)}\n\n  final: true`,
    ),
  },
  "header-includes": {
    "paper.md": withMetadata(
      `${ACMART}\nheader-includes: |\n${indented(`\\usepackage{tikz}\n${BLOCK}`, 2)}`,
    ),
  },
  "a fence in header-includes": {
    "paper.md": withMetadata(
      `header-includes:\n  - |\n${indented(`\`\`\`{=latex}\n${BLOCK}\n\`\`\``, 4)}\n${ACMART}`,
    ),
  },
  "a quoted item of header-includes": {
    "paper.md": withMetadata(tex`documentclass: acmart
classoption: [nonacm]
header-includes:
  - "\\ccsdesc[500]{Software and its engineering~Compilers}"`),
  },
  "a side file": { "paper.md": withMetadata(ACMART), "ccs.tex": `${BLOCK}\n` },
  "a private key of maps": {
    "paper.md": withMetadata(
      `${ACMART}\nccs:\n  - id: 10011007.10011006.10011041\n    desc: "Software and its engineering~Compilers"\n    weight: 500`,
    ),
  },
  "a private key in flow style": {
    "paper.md": withMetadata(`ccs-concepts: [{ name: "${COMPILERS}", weight: 500 }]`),
  },
  "a private key of text": { "paper.md": withMetadata(`ccs: ${COMPILERS} (500)`) },
  "a private key of XML": {
    "paper.md": withMetadata(
      `${ACMART}\nCCSXML: |\n${indented(XML.replace(/\n?\\.*\n?/g, ""), 2)}`,
    ),
  },
  "a key of XML and a key of labels": {
    "paper.md": withMetadata(
      `ccsxml: |\n${indented(XML.replace(/\n?\\.*\n?/g, ""), 2)}\nccsdesc:\n- {text: ${COMPILERS}, weight: 500}`,
    ),
  },
  "LIPIcs's key": {
    "paper.Rmd": withMetadata(
      'ccdesc:\n  concept_significance: "500"\n  concept_desc: "Software and its engineering\\\\ Compilers"\noutput: rticles::lipics_article',
    ),
  },
};
