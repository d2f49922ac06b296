import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { readPaper } from "../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../server/src/paper/file-graph.ts";
import { guard, overlay } from "../../server/src/paper/guard.ts";
import { check } from "../../server/src/rules/check.ts";
import { fixAll } from "../../server/src/rules/fix-all.ts";
import { resolve } from "../../server/src/taxonomy/lookup.ts";
import { areaOf, displayName } from "../../server/src/taxonomy/taxonomy.ts";
import { edited, filesOf, projectOf, tex, uriOf } from "../support/latex.ts";

// A project is `{ name: text }`, or the text of main.tex alone. «These» mark a finding's range.

const MARKS = /[«»]/g;

const mapTexts = (source, change) =>
  typeof source === "string"
    ? change(source, uriOf("main.tex"))
    : Object.fromEntries(
        Object.entries(source).map(([name, text]) => [name, change(text, uriOf(name))]),
      );

export const unmarked = (source) => mapTexts(source, (text) => text.replace(MARKS, ""));

function open(source) {
  const project = projectOf(unmarked(source));
  return [uriOf(Object.keys(project)[0]), filesOf(project)];
}

const readFrom = (uri, files) => readPaper(uri, new FileGraph(files), schemes);
export const read = (source) => readFrom(...open(source));
export const findingsIn = async (source, options = {}) =>
  check(await read(source), { schemes, ...options });

export async function assertClean(source, options = {}) {
  const findings = await findingsIn(source, options);
  assert.deepEqual(
    findings.map(({ code, message }) => `${code}: ${message}`),
    [],
  );
}

/**
 * Asserts that the project has one finding, with this code, on its marked range. `fixes` are the
 * finding's, as `kind: title`, and `after` is the project once the first of them is applied.
 */
export async function assertFinding(code, { before, message, severity, fixes, after, ...options }) {
  const findings = await findingsIn(before, options);
  assert.deepEqual(
    findings.map((finding) => finding.code),
    [code],
  );
  const [{ span, ...finding }] = findings;
  const marks = [
    { ...span, end: span.start, text: "«" },
    { ...span, start: span.end, text: "»" },
  ];
  assert.deepEqual(edited(unmarked(before), marks), before);
  if (message) assert.match(finding.message, message);
  if (severity) assert.equal(finding.severity, severity);
  if (fixes)
    assert.deepEqual(
      finding.fixes.map(({ kind, title }) => `${kind}: ${title}`),
      fixes,
    );
  if (after) assert.deepEqual(edited(unmarked(before), finding.fixes[0].edits), after);
  return finding;
}

/** What the guard says of a plan. Its changes may name the entries of any reading of the project. */
export async function verdictOn(source, { edits, changes }) {
  const [uri, files] = open(source);
  const paper = await readFrom(uri, files);
  const entries = paper.declarations.flatMap((it) => it.entries);
  const own = changes.map(({ remove, add }) => ({
    add,
    remove: entries.find(
      ({ span }) => span.uri === remove?.span.uri && span.start === remove.span.start,
    ),
  }));
  return guard(paper, { edits, changes: own }, (texts) => readFrom(uri, overlay(files, texts)));
}

export const withFix = (source, fix) => edited(unmarked(source), fix.edits);

/** The project after `fixAll`, whose edits and whose new texts must agree. */
export async function fixed(source, { rankings, ...options } = {}) {
  const [uri, files] = open(source);
  const reread = (texts) => readFrom(uri, overlay(files, texts));
  const { edits, paper } = await fixAll(await readFrom(uri, files), reread, {
    schemes,
    insert: rankings,
    ...options,
  });
  const after = edited(unmarked(source), edits);
  assert.deepEqual(
    mapTexts(unmarked(source), (text, uri) => paper.sources.get(uri) ?? text),
    after,
  );
  return after;
}

const TITLE = tex`\title{A Verified Compiler}`;
const ABSTRACT = tex`\begin{abstract}
We prove a compiler correct.
\end{abstract}`;

/** A paper of this class, with these lines where the class wants its concepts. */
export function latex(className, lines = "", options = "") {
  const front = lines && `${lines}\n`;
  const head = tex`\documentclass${options && `[${options}]`}{${className}}`;
  const body = /^(lipics|oasics)/.test(className)
    ? `${TITLE}\n${front}\\begin{document}\n\\maketitle\n${ABSTRACT}\n`
    : /^(acmart|acmsmall|lmcs)/.test(className)
      ? `\\begin{document}\n${TITLE}\n${ABSTRACT}\n${front}\\maketitle\n`
      : `\\begin{document}\n${TITLE}\n\\maketitle\n${ABSTRACT}\n${front}`;
  return `${head}\n${body}\\section{Introduction}\nText.\n\\end{document}\n`;
}

export const acmart = (lines, options = "sigconf") => latex("acmart", lines, options);
export const lipics = (lines) => latex("lipics-v2021", lines);
export const sigAlternate = (lines, terms = "Languages") =>
  latex("sig-alternate", `${lines}\n\\terms{${terms}}`);
export const markdown = (body) => ({
  "paper.md": `---\ntitle: A Verified Compiler\nabstract: We prove a compiler correct.\n---\n\n${body}\n\n# Introduction\n\nText.\n`,
});

const conceptNamed = (name, scheme = "ccs2012") => resolve(schemes[scheme], name)[0];

/** One concept as both forms write it, with any part overridden: `entry("Compilers", { id: "1" })`. */
export function entry(name, overrides = {}) {
  const concept = conceptNamed(name);
  const label = concept.parent ? `${areaOf(concept).label}~${concept.label}` : concept.label;
  return { id: concept.id, label, weight: 500, ...overrides };
}

export const COMPILERS = entry("Compilers");
export const SEMANTICS = entry("Software and its engineering~Semantics", { weight: 300 });

export const xml = (...entries) =>
  [
    tex`\begin{CCSXML}`,
    "<ccs2012>",
    ...entries.flatMap(({ id, label, weight }) => [
      "<concept>",
      `<concept_id>${id}</concept_id>`,
      `<concept_desc>${label}</concept_desc>`,
      `<concept_significance>${weight}</concept_significance>`,
      "</concept>",
    ]),
    "</ccs2012>",
    tex`\end{CCSXML}`,
  ].join("\n");
export const ccsdesc = (...entries) =>
  entries.map(({ label, weight }) => tex`\ccsdesc[${weight}]{${label}}`).join("\n");
export const block = (...entries) => `${xml(...entries)}\n\n${ccsdesc(...entries)}`;

export function suggestion(name, overrides = {}, scheme = "ccs2012") {
  const concept = conceptNamed(name, scheme);
  const facts = { probability: 0.4, recommended: false, weight: 300, evidence: [], similar: [] };
  return { id: concept.id, label: displayName(concept), ...facts, ...overrides };
}

export const ranking = (parts) => ({
  suggestions: [],
  similar: [],
  assessments: [],
  missing: [],
  ...parts,
});

/** What a model might say of the paper above. */
export const RANKINGS = {
  ccs2012: ranking({
    suggestions: [
      suggestion("Compilers", { recommended: true, weight: 500, probability: 0.8 }),
      suggestion("Program verification", { recommended: true }),
      ...["Type theory", "Parsers", "Semantics", "Interpreters"].map((name) => suggestion(name)),
    ],
  }),
  ccs1998: ranking({
    suggestions: [
      suggestion("D.3.4", { recommended: true, descriptors: ["Compilers"] }, "ccs1998"),
      suggestion("F.3.1", {}, "ccs1998"),
    ],
  }),
  terms: ranking({
    suggestions: [
      suggestion("Languages", { recommended: true }, "terms"),
      suggestion("Verification", { recommended: true }, "terms"),
      suggestion("Theory", {}, "terms"),
    ],
  }),
};
