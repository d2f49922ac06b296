export const COMPILERS = "10011007.10011006.10011041";

const ABSTRACT = `We present an optimizing compiler for a functional programming language. Its
intermediate representation allows better register allocation and code generation than other compilers.`;

/** A correct declaration, but for the weight or the printed label that is given. */
export const concepts = ({ weight = 500, label = "Compilers" } = {}) => String.raw`\begin{CCSXML}
<ccs2012>
<concept>
<concept_id>${COMPILERS}</concept_id>
<concept_desc>Software and its engineering~Compilers</concept_desc>
<concept_significance>${weight}</concept_significance>
</concept>
</ccs2012>
\end{CCSXML}
\ccsdesc[${weight}]{Software and its engineering~${label}}`;

/** One certain fix repairs it. */
export const MISCASED = concepts({ label: "compilers" });

export const acmart = ({
  title = "An Optimizing Compiler",
  abstract = ABSTRACT,
  ccs = "",
} = {}) => String.raw`\documentclass[sigconf]{acmart}
\begin{document}
\title{${title}}
\begin{abstract}
${abstract}
\end{abstract}
${ccs}
\keywords{compilers, code generation}
\maketitle
\section{Introduction}
\end{document}
`;

export const markdown = (title = "An Optimizing Compiler") => `---
title: ${title}
abstract: ${ABSTRACT.replace("\n", " ")}
keywords: [compilers, code generation]
---

# Introduction
`;

export const record = (fields) =>
  `${JSON.stringify({ title: "An Optimizing Compiler", abstract: ABSTRACT, ...fields })}\n`;

/** The codes of a paper's errors and warnings. The model's opinions change with the model. */
export const faultsOf = ({ findings }) =>
  findings.filter(({ severity }) => /error|warning/.test(severity)).map(({ code }) => code);
