import assert from "node:assert/strict";
import { schemes } from "./shipped.ts";
import { declared } from "../../server/src/paper/declared.ts";
import { applyEdits } from "../../server/src/paper/edit.ts";
import { readPaper } from "../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../server/src/paper/file-graph.ts";
import { resolve } from "../../server/src/taxonomy/lookup.ts";

export const tex = String.raw;

export const uriOf = (name) => `memory:/project/${encodeURI(name)}`;

/** `Files` over `{ name: text }`, which the test may go on changing. */
export function filesOf(texts) {
  const named = (uri) => Object.keys(texts).find((name) => uriOf(name) === uri);
  return {
    read: async (uri) => texts[named(uri)],
    list: async (folder) =>
      Object.keys(texts)
        .map(uriOf)
        .filter((uri) => uri.slice(0, uri.lastIndexOf("/")) === folder.replace(/\/$/, "")),
  };
}

export const projectOf = (source) => (typeof source === "string" ? { "main.tex": source } : source);

/** Reads one text, or `{ name: text }` from the named file. */
export function read(source, name = "main.tex") {
  return readPaper(uriOf(name), new FileGraph(filesOf(projectOf(source))), schemes);
}

/** The text, or the texts, after the edits. */
export function edited(source, edits) {
  const entries = Object.entries(projectOf(source)).map(([name, text]) => [
    name,
    applyEdits(
      text,
      edits.filter(({ uri }) => uri === uriOf(name)),
    ),
  ]);
  return typeof source === "string" ? entries[0][1] : Object.fromEntries(entries);
}

/** A choice by its printed label, code or name. */
export function choice(name, detail?) {
  const [concept] = [schemes.terms, schemes.ccs2012, schemes.ccs1998].flatMap((it) =>
    resolve(it, name),
  );
  assert.ok(concept, name);
  return {
    concept,
    ...(Array.isArray(detail) ? { descriptors: detail } : detail && { weight: detail }),
  };
}

/** The change to a printed entry, and the same change to its concept in the XML. */
export function inBothForms({ declarations }, { remove, add }) {
  const inXml = declarations.flatMap(({ form, entries }) => (form === "xml" ? entries : []));
  const match = inXml.find(({ concept }) => concept === remove?.concept);
  return [{ remove, add }, ...(match ? [{ remove: match, add }] : [])];
}

export const labelsOf = (paper, scheme = "ccs2012") =>
  declared(paper, scheme).map(({ concept }) => (scheme === "ccs2012" ? concept.label : concept.id));

export const textAt = (paper, { uri, start, end }) => paper.sources.get(uri).slice(start, end);

/** A small paper, with `front` between its abstract and `\maketitle`. */
export function paperWith(front, { name = "acmart", preamble = "", body = "Text." } = {}) {
  return tex`\documentclass{${name}}
${preamble}
\begin{document}
\title{Lazy Parsing}
\begin{abstract}
We parse lazily.
\end{abstract}
${front}
\maketitle
\section{Introduction}
${body}
\end{document}
`;
}

export const XML = tex`\begin{CCSXML}
<ccs2012>
<concept>
<concept_id>10011007.10011006.10011041</concept_id>
<concept_desc>Software and its engineering~Compilers</concept_desc>
<concept_significance>500</concept_significance>
</concept>
</ccs2012>
\end{CCSXML}`;
export const CCSDESC = tex`\ccsdesc[500]{Software and its engineering~Compilers}`;
export const BLOCK = `${XML}\n\n${CCSDESC}`;

const TITLE = tex`\title{Lazy Parsing}`;
const ABSTRACT = tex`\begin{abstract}
We parse lazily.
\end{abstract}`;
const KEYWORDS = tex`\keywords{parsing, laziness}`;

const skeleton = (opening, preamble, front) =>
  [
    tex`\documentclass` + opening,
    ...preamble,
    tex`\begin{document}`,
    ...front,
    "",
    tex`\section{Introduction}`,
    "Text.",
    tex`\end{document}`,
    "",
  ].join("\n");
const titlePage = (name) => skeleton(name, [], [TITLE, ABSTRACT, KEYWORDS, tex`\maketitle`]);
const proceedings = (name, keywords = KEYWORDS) =>
  skeleton(name, [], [TITLE, tex`\maketitle`, ABSTRACT, keywords]);
const dagstuhl = (name) => skeleton(name, [TITLE, KEYWORDS], [tex`\maketitle`, ABSTRACT]);
const LATE_CLASS = tex`\newcommand\ccsdesc[2][100]{}`;

/** A paper that declares nothing, in each dialect, laid out as that class's template is. */
export const BLANK_PAPERS = Object.fromEntries(
  Object.entries({
    acmart: titlePage("[sigconf]{acmart}"),
    "lipics-v2021": dagstuhl("{lipics-v2021}"),
    "oasics-v2018": dagstuhl("{oasics-v2018}"),
    "oasics-v2016": dagstuhl("{oasics-v2016}"),
    "sig-alternate": proceedings("{sig-alternate}"),
    "sig-alternate-05-2015": proceedings("{sig-alternate-05-2015}"),
    sigplanconf: proceedings("{sigplanconf}", "\\keywords\nparsing, laziness"),
    "early sigchi": proceedings("{sigchi}"),
    "late sigchi": { "main.tex": proceedings("{sigchi}"), "sigchi.cls": LATE_CLASS },
    "early acmsmall": titlePage("{acmsmall}"),
    "late acmsmall": { "main.tex": titlePage("{acmsmall}"), "acmsmall.cls": LATE_CLASS },
    egpubl: proceedings("{egpubl}"),
    vgtc: titlePage("{vgtc}"),
    acmsiggraph: proceedings("{acmsiggraph}"),
    lmcs: titlePage("{lmcs}"),
    svjour3: skeleton(
      "{svjour3}",
      [],
      [TITLE, tex`\maketitle`, ABSTRACT.replace("\\end", `${KEYWORDS}\n\\end`)],
    ),
    jucs: proceedings(
      "{article}\n\\usepackage{jucs2e}",
      tex`\begin{keywords}parsing, laziness\end{keywords}`,
    ),
    article: proceedings("{article}", "\n\\noindent\\textbf{Keywords:} parsing, laziness"),
  }).map(([name, source]) => [name, projectOf(source)]),
);
