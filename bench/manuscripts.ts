import { schemes } from "../test/support/shipped.ts";
import { displayName, lineage, type Concept } from "../server/src/taxonomy/taxonomy.ts";
import type { Paper } from "./corpus.ts";

/** The source of a paper with a record's front matter and concepts, and a body of about `size` characters. */
export type Manuscript = (paper: Paper, size: number) => string;

/** These stand once in a manuscript: at the end of the abstract, and halfway through the body. */
export const IN_ABSTRACT = "We conclude";
export const IN_BODY = "Halfway";

const withoutMarkup = (text: string): string => text.replace(/[\\{}$%&#_^~"*`<[\]]/g, "");

const conceptsOf = ({ ccs2012 = [] }: Paper): Concept[] =>
  ccs2012.flatMap(({ id }) => schemes.ccs2012.get(id) ?? []);

function body(section: string, size: number): string {
  const half = section.repeat(Math.round(size / 2 / section.length));
  return `${half}${IN_BODY}\n\n${half}`;
}

function acmart(paper: Paper, text: string): string {
  const abstract = withoutMarkup(paper.abstract);
  const concepts = conceptsOf(paper).map((concept) => ({
    id: concept.id,
    label: `${lineage(concept)[0]?.label ?? ""}~${concept.label}`,
  }));
  const xml = concepts.map(
    ({ id, label }) =>
      `<concept><concept_id>${id}</concept_id><concept_desc>${label}</concept_desc>` +
      "<concept_significance>500</concept_significance></concept>",
  );
  return String.raw`\documentclass[sigconf]{acmart}
\usepackage{booktabs}
\newcommand{\tool}{\textsc{Tool}}
\begin{document}
\title{${withoutMarkup(paper.title)}}
\begin{abstract}
${abstract} ${IN_ABSTRACT}
\end{abstract}
\begin{CCSXML}
<ccs2012>
${xml.join("\n")}
</ccs2012>
\end{CCSXML}
${concepts.map(({ label }) => String.raw`\ccsdesc[500]{${label}}`).join("\n")}
\keywords{${withoutMarkup(paper.keywords.join(", "))}}
\maketitle
${text}
\end{document}
`;
}

/** Its body has a command every 40 characters or so, as a paper with much mathematics has. */
export const latex: Manuscript = (paper, size) => {
  const abstract = withoutMarkup(paper.abstract);
  const section = String.raw`\subsection{Results}\label{sec:results}
% To do: shorten this.
${abstract.slice(0, 500)}~\cite{first,second}.
As \autoref{tab:results} shows, \tool{} is \emph{faster} for every $\alpha \in \mathbb{R}^{n}$ — by far.
\begin{equation}
  \mathcal{L}(\theta) = \sum_{i=1}^{n} \frac{\log p_\theta(x_i)}{\lambda}
\end{equation}
\begin{table}
  \caption{Times, from \url{https://example.org/data}.}\label{tab:results}
  \begin{tabular}{lr} \toprule Tool & Seconds \\ \midrule \tool & \textbf{1.2} \\ \bottomrule \end{tabular}
\end{table}
${abstract.slice(-500)}

`;
  return acmart(paper, body(section, size));
};

/** At 200 KB it has 4,400 lines, each with a command, a citation and a comment. */
const shortLines: Manuscript = (paper, size) =>
  acmart(paper, body("Ours is \\emph{fast}~\\cite{one}. % Check this\n", size));

const markdown: Manuscript = (paper, size) => {
  const abstract = withoutMarkup(paper.abstract);
  const section = `## Results

${abstract.slice(0, 500)} [@first; @second].
As the table shows, it is *faster* for every $\\alpha$ — see [the data](https://example.org/data).

| Tool | Seconds |
| ---- | ------- |
| Ours | **1.2** |

- A first point, with \`code\`
- A second point

${abstract.slice(-500)}

`;
  return `---
title: "${withoutMarkup(paper.title)}"
abstract: "${abstract} ${IN_ABSTRACT}"
keywords: ${JSON.stringify(paper.keywords)}
---

**CCS Concepts:** ${conceptsOf(paper).map(displayName).join("; ")}

${body(section, size)}`;
};

/** By the name of its file. */
export const MANUSCRIPTS = {
  "paper.tex": latex,
  "short-lines.tex": shortLines,
  "paper.md": markdown,
};
