import assert from "node:assert/strict";
import { ignoreInputError } from "../../server/src/input-error.ts";
import { guard } from "../../server/src/paper/guard.ts";
import { planDeclare, planRevise } from "../../server/src/paper/plan.ts";
import { check } from "../../server/src/rules/check.ts";
import { schemes } from "../../test/support/shipped.ts";
import {
  p,
  docx,
  open,
  partsOf,
  run,
  TEMPLATES,
  unzipped,
  xmlOf,
  zipped,
} from "../../test/support/word.ts";
import { assertSpansInside, CHOICES } from "../sound.ts";

/** What an author would miss. */
const MARKS = /<w:(?:bookmark\w+|comment\w+|fldChar|delText|sectPr|txbxContent|ins|moveTo)\b/g;

const paragraph = (properties) => `</w:t></w:r></w:p><w:p><w:pPr>${properties}</w:pPr><w:r><w:t>`;
const inRun = (xml) => `</w:t>${xml}<w:t>`;
const betweenRuns = (xml, properties = "") =>
  `</w:t></w:r>${xml}<w:r><w:rPr>${properties}</w:rPr><w:t>`;
const listItem = (level) => paragraph(`<w:numPr><w:ilvl w:val="${level}"/></w:numPr>`);
const field = (type) => inRun(`<w:fldChar w:fldCharType="${type}"/>`);
const LIST = p("", "CCS Concepts") + p("", "• Networks → Routers");

/**
 * Random bytes seldom make valid XML. So in an outline, each of these characters stands for a piece of
 * markup, and what is in braces is wrapped in the element that its first character picks.
 */
const MARKUP = {
  "\n": paragraph(""),
  "\t": inRun("<w:tab/>"),
  "\\": inRun("<w:br/>"),
  "#": paragraph('<w:pStyle w:val="a6"/>'),
  $: paragraph('<w:pStyle w:val="a2"/>'),
  "%": paragraph('<w:pStyle w:val="a8"/>'),
  "@": paragraph("<w:rPr><w:del/></w:rPr>"),
  "?": paragraph("<w:sectPr/>"),
  "+": listItem(0),
  "=": listItem(1),
  "!": betweenRuns("", "<w:b/>"),
  _: betweenRuns("", "<w:i/>"),
  "|": betweenRuns('<w:bookmarkStart w:id="1"/>'),
  "`": betweenRuns("", "<w:vanish/>"),
  '"': field("begin"),
  "'": field("separate"),
  "^": inRun(`<w:pict><w:txbxContent>${LIST}</w:txbxContent></w:pict>`),
  "<": `</w:t></w:r></w:p><w:tbl><w:tr><w:tc>${LIST}</w:tc></w:tr></w:tbl><w:p><w:r><w:t>`,
  ">": "→",
  "&": "•",
};
const WRAPPERS = ["ins", "del", "moveTo", "hyperlink", "smartTag"];

function bodyOf(outline) {
  const xml = outline.replace(/\{([\w ;.,]+)\}|[^]/g, (character, wrapped) => {
    if (!wrapped) return MARKUP[character] ?? character;
    const name = `w:${WRAPPERS[wrapped.charCodeAt(0) % WRAPPERS.length]}`;
    return betweenRuns(`<${name} w:id="2">${run(wrapped)}</${name}>`);
  });
  return `<w:p><w:r><w:t>${xml}</w:t></w:r></w:p>`;
}

export const words = [
  ...Object.keys(MARKUP),
  ...["; ", ". ", " (why)", " - ", "\u00AD", "🡪", "{Routers}", "{Firewalls}", "{Design}", "H.3.3 "],
  ...["Networks", "Compilers", "Abstract", "CCS Concepts", "General Terms", "Keywords: "],
  ...["<concept>", "</concept>", "<!--", "-->", "\\end{CCSXML}", "This is just an example, please"],
];

export function seeds() {
  const { styles } = TEMPLATES.primary();
  const xml = xmlOf(["Routers", 500]);
  return [
    docx(TEMPLATES.primary()),
    ...Object.values(TEMPLATES).map((make) => `${make().body.join("")}\f${xml}\f${styles}`),
    `T$We route.#CCS CONCEPTS & !Networks| > !Routers (why); _{Firewalls}|.\nKeywords: a\f${xml}`,
    "T\nAbstract\nWe route.\nCCS Concepts+Networks=Routers=Bridges+Hardware\nKeywords\na%Intro\f",
    "T\nAbstract: We route.\\CCS: Networks~{Routers}\\Keywords: a\fA note",
    "T\nCategories and Subject Descriptors\nD.3.4 [!Languages|]: _Parsing\nGeneral Terms\nDesign",
    "T\nAbstract. We route.^",
  ];
}

/**
 * An input is a whole file, or else these, parted by form feeds: a body as XML or as an outline, the
 * Comments property, and the styles.
 */
export async function fuzz(input) {
  const [text, comments = null, ownStyles] = input.toString().split("\f");
  const isFile = text.startsWith("PK");
  const body = text.startsWith("<") ? text : bodyOf(text);
  const styles = ownStyles ?? (text.includes("#") ? TEMPLATES.primary().styles : "");
  const bytes = isFile ? new Uint8Array(input) : zipped(partsOf({ body, styles, comments }), 0);
  const opened = await open(bytes).catch(ignoreInputError);
  if (!opened) return;
  const { paper, reread, apply } = opened;
  assertSpansInside(paper);

  const entries = paper.declarations.flatMap((it) => it.entries);
  const { accepts } = paper.dialect;
  const choices = CHOICES.filter(({ concept }) => accepts.includes(concept.scheme));
  const plans = [
    planDeclare(paper, accepts, choices),
    planRevise(paper, [{ add: choices[0] }, ...entries.slice(0, 1).map((remove) => ({ remove }))]),
    planDeclare(paper, accepts, []),
    ...check(paper, { schemes }).flatMap(({ fixes }) => fixes),
  ];
  const plan = plans[input.length % plans.length];
  if ((await guard(paper, plan, reread)).refusal || isFile) return;
  const [before, after] = [bytes, await apply(plan.edits)].map(unzipped);
  assert.equal(after["word/styles.xml"], before["word/styles.xml"]);
  const marks = (parts) => parts["word/document.xml"].match(MARKS)?.length ?? 0;
  assert.ok(marks(after) >= marks(before), "a mark is lost");
}
