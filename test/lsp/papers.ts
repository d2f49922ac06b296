/** Small papers for the tests of the server and of the editors. */

export const TESTING = "10011007.10011074.10011099.10011102.10011103";
export const TESTING_AREA = "Software and its engineering";
export const CRYPTOGRAPHY = "10002978.10002979";
/** Far enough from the papers here for the model to doubt it. */
export const RAY_TRACING = "10010147.10010371.10010372.10010374";

const ABSTRACT = `We find flaky unit tests by static analysis, and repair them. Software testing and
debugging get easier, as our study of regression testing in open source projects shows.`;

export function acmart(
  declaration = "",
  { options = "sigconf", title = "Finding Flaky Tests" } = {},
) {
  return String.raw`\documentclass[${options}]{acmart}
\begin{document}
\title{${title}}
\begin{abstract}
${ABSTRACT}
\end{abstract}
${declaration}
\keywords{software testing, debugging}
\maketitle
\section{Introduction}
The body.
\end{document}
`;
}

export function sigAlternate(declaration = "") {
  return acmart(declaration)
    .replace("[sigconf]{acmart}", "{sig-alternate}")
    .replace("\\maketitle\n", "")
    .replace("\\begin{abstract}", "\\maketitle\n\\begin{abstract}");
}

export function markdown(body = "") {
  const abstract = ABSTRACT.replace("\n", " ");
  return `---\ntitle: Finding Flaky Tests\nauthor: Anonymous\nabstract: ${abstract}\n---\n\n${body}\n\n# Introduction\n\nThe body.\n`;
}

const PRINTED = {
  [TESTING]: `${TESTING_AREA}~Software testing and debugging`,
  [CRYPTOGRAPHY]: "Security and privacy~Cryptography",
  [RAY_TRACING]: "Computing methodologies~Ray tracing",
};

/** The XML and the `\ccsdesc` lines of these concepts. */
export function block(...ids) {
  const concept = (id) => `<concept>
<concept_id>${id}</concept_id>
<concept_desc>${PRINTED[id]}</concept_desc>
<concept_significance>500</concept_significance>
</concept>`;
  return [
    "\\begin{CCSXML}\n<ccs2012>",
    ...ids.map(concept),
    "</ccs2012>\n\\end{CCSXML}\n",
    ...ids.map((id) => `\\ccsdesc[500]{${PRINTED[id]}}`),
  ].join("\n");
}

export const NO_PAPERS = {
  "README.md": "# Flaky\n\nA tool that finds flaky tests.\n\n## Install\n\nRun `make`.\n",
  "CHANGELOG.md": "# Changelog\n\n## 1.0.0\n\n- Finds flaky tests by static analysis.\n",
  "letter.tex": String.raw`\documentclass{letter}
\begin{document}\begin{letter}{The editors}\opening{Dear editors,}
We submit our paper on software testing.\end{letter}\end{document}`,
  "talk.tex": String.raw`\documentclass{beamer}
\title{Finding Flaky Tests by Static Analysis}
\begin{document}\maketitle\begin{frame}{Software testing}\end{frame}\end{document}`,
};

/** A corpus record's text, as a paper that declares nothing. */
export function labPaper({ title, abstract, keywords }) {
  return acmart("", { title })
    .replace(ABSTRACT, abstract)
    .replace("software testing, debugging", keywords.join(", "));
}
