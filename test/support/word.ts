/** Small Word files, after ACM's templates, and the product's use cases on their bytes. */
import assert from "node:assert/strict";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { read as readBytes, rewrite } from "../../server/src/formats/word/reader.ts";
import { ccsXml } from "../../server/src/paper/ccsxml.ts";
import { applyEdits } from "../../server/src/paper/edit.ts";
import { guard } from "../../server/src/paper/guard.ts";
import { choice } from "./latex.ts";
import { schemes } from "./shipped.ts";

export const URI = "memory:/paper.docx";
export const W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n';

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const run = (text, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;
export const bold = (text) => run(text, "<w:b/>");
export const italic = (text) => run(text, "<w:i/>");

/** A paragraph. Its style is an id, or the XML of its properties; each content is text or XML. */
export function p(style, ...content) {
  const properties = /^\w/.test(style) ? `<w:pStyle w:val="${style}"/>` : style;
  const runs = content.map((it) => (it.startsWith("<") ? it : run(it)));
  return `<w:p><w:pPr>${properties}</w:pPr>${runs.join("")}</w:p>`;
}

export const style = (id, name, { basedOn = "", font = "", type = "paragraph" } = {}) =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${basedOn && `<w:basedOn w:val="${basedOn}"/>`}<w:rPr>${font}</w:rPr></w:style>`;

const relationships = (targets) =>
  `<Relationships xmlns="${PACKAGE}/relationships">${Object.entries(targets)
    .map(([type, target], at) => `<Relationship Id="rId${at}" Type="${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/** The parts of a document. With `comments` null it has no properties, as from Google Docs. */
export function partsOf({ body, styles = "", comments = "" }) {
  const hasCore = comments !== null;
  const core = `<Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>`;
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="${TYPE}.document.main+xml"/><Override PartName="/word/styles.xml" ContentType="${TYPE}.styles+xml"/>${hasCore ? core : ""}</Types>`,
    "_rels/.rels": relationships({
      [`${OFFICE}/officeDocument`]: "word/document.xml",
      ...(hasCore && {
        [`${PACKAGE}/relationships/metadata/core-properties`]: "docProps/core.xml",
      }),
    }),
    "word/_rels/document.xml.rels": relationships({ [`${OFFICE}/styles`]: "styles.xml" }),
    "word/document.xml": `<w:document xmlns:w="${W}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"><w:body>${[body].flat().join("")}<w:sectPr/></w:body></w:document>`,
    "word/styles.xml": `<w:styles xmlns:w="${W}"><w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="DejaVu Serif" w:hAnsi="DejaVu Serif"/><w:sz w:val="18"/></w:rPr></w:rPrDefault></w:docDefaults>${styles}</w:styles>`,
    ...(hasCore && {
      "docProps/core.xml": `<cp:coreProperties xmlns:cp="${PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:creator>A. Author</dc:creator><dc:description>${escaped(comments)}</dc:description></cp:coreProperties>`,
    }),
  };
  return Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, DECLARATION + xml]));
}

export const zipped = (parts, level = 1) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, it]) => [path, typeof it === "string" ? strToU8(it) : it]),
    ),
    { level },
  );
export const unzipped = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, it]) => [path, strFromU8(it)]));
export const docx = (document) => zipped(partsOf(document));

export const TITLE = "Register Allocation for a Tiny Compiler";
export const ABSTRACT =
  "We present a register allocator for an optimizing compiler. It colours the interference graph of a program in static single assignment form, and the code that it generates spills less and runs faster than that of linear scan.";
const KEYWORDS = "register allocation, compilers";
const TEXT =
  "Compilers turn programs into machine code, and must decide which values stay in registers.";
const LARGE = '<w:b/><w:sz w:val="36"/>';
const HEAD = '<w:b/><w:sz w:val="22"/>';

export const xmlOf = (...pairs) => ccsXml(pairs.map(([name, weight]) => choice(name, weight)));
export const HIDDEN_SAMPLE = xmlOf(["Agile software development", 500]);

/** The ids differ from the names, as they do when Word runs in another language. */
const acmStyles = (description) =>
  style("a1", "Title_document", { font: LARGE }) +
  style("a2", "Abstract") +
  style("a3", "KeyWordHead", { font: HEAD }) +
  style("a4", "KeyWords") +
  style("a5", "CCSHead", { basedOn: "a3" }) +
  style("a6", "CCSDescription", { basedOn: "a4", font: description }) +
  style("a7", "AbsHead", { font: HEAD }) +
  style("a8", "Head1", { font: HEAD }) +
  style("strong", "Strong", { type: "character", font: "<w:b/>" });

/** Each takes the content of its list, or null to leave out the list and its lead. */
export const TEMPLATES = {
  submission: (list = [run("• Insert your first CCS term here", '<w:b w:val="0"/>')]) => ({
    styles: acmStyles("<w:b/>"),
    body: [
      p("a1", TITLE),
      p("a2", ABSTRACT),
      list ? p("a6", "CCS CONCEPTS ", ...list) : "",
      p("a4", bold("Additional Keywords and Phrases: "), KEYWORDS),
      p("a8", "Introduction"),
      p("", TEXT),
    ],
  }),
  primary: (
    list = ["• Insert CCS text here   • Insert CCS text here"],
    comments = HIDDEN_SAMPLE,
  ) => ({
    styles: acmStyles(""),
    comments,
    body: [
      p("a1", TITLE),
      p("a7", "ABSTRACT"),
      p("a2", ABSTRACT),
      list ? p("a5", "CCS CONCEPTS") + p("a6", ...list) : "",
      p("a3", "KEYWORDS"),
      p("a4", KEYWORDS),
      p("a8", "1 Introduction"),
      p("a2", TEXT),
    ],
  }),
  1998: (
    list = [
      "D.3.3 [Programming Languages]: Language Constructs and Features – ",
      italic("abstract data types, polymorphism, control structures. "),
      "This is just an example, please choose your own.",
    ],
    terms = "Your general terms must be any of these: Algorithms, Design, Theory.",
  ) => ({
    styles: style("t", "Paper-Title", { font: LARGE }) + style("h", "heading 1", { font: HEAD }),
    body: [
      p("t", TITLE),
      p("", run("ABSTRACT", HEAD)),
      p("", ABSTRACT),
      list ? p("", run("Categories and Subject Descriptors", HEAD)) + p("", ...list) : "",
      list ? p("", run("General Terms", HEAD)) + p("", terms) : "",
      p("", run("Keywords", HEAD)),
      p("", KEYWORDS),
      p("h", "INTRODUCTION"),
      p("", TEXT),
    ],
  }),
  plain: (list = null) => ({
    comments: null,
    body: [
      p("", run(TITLE, LARGE)),
      p("", "A. Author"),
      p("", bold("Abstract. "), ABSTRACT),
      list ? p("", bold("CCS Concepts: "), ...list) : "",
      p("", bold("Keywords: "), KEYWORDS),
      p("", run("1 Introduction", HEAD)),
      p("", TEXT),
    ],
  }),
};

export const read = (bytes) => readBytes(URI, bytes, { schemes });

/** A file's paper, with the function that the guard rereads it with. */
export async function open(bytes) {
  const paper = await read(bytes);
  const view = paper.sources.get(URI);
  const bytesOf = (text) => rewrite(bytes, view, text);
  return {
    paper,
    reread: async (texts) => read(await bytesOf(texts.get(URI) ?? view)),
    apply: (edits) => bytesOf(applyEdits(view, edits)),
  };
}

/** The file after the plan that `planOf` makes for its paper, which must pass the guard. */
export async function edited(bytes, planOf) {
  const { paper, reread, apply } = await open(bytes);
  const plan = planOf(paper);
  assert.equal((await guard(paper, plan, reread)).refusal, undefined);
  return apply(plan.edits);
}

/** Each entry of a form as `label weight`, or `code descriptors`. One that names no concept has a `?`. */
export const listed = (paper, form = "printed") =>
  paper.declarations
    .flatMap((it) => (it.form === form ? it.entries : []))
    .map(({ concept, labels, weight, descriptors }) =>
      [
        concept?.scheme === "ccs1998" ? concept.id : (concept?.label ?? `${labels.at(-1)?.text}?`),
        ...(weight ? [weight] : descriptors).map(({ text }) => text),
      ].join(" "),
    );
