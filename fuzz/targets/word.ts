import assert from "node:assert/strict";
import { ignoreInputError } from "../../server/src/input-error.ts";
import { guard } from "../../server/src/paper/guard.ts";
import { planDeclare, planRevise } from "../../server/src/paper/plan.ts";
import { check } from "../../server/src/rules/check.ts";
import { schemes } from "../../test/support/shipped.ts";
import {
  bold,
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

export const words = [
  ..."• → ; . ( ) [ ] * ~ &amp; &#10; &#xF0AE; H.3.3 Compilers Networks Keywords: Abstract".split(
    " ",
  ),
  ..."p r t br/ b/ i/ vanish/ sectPr/ pPr rPr ins del hyperlink sdtContent tc txbxContent"
    .split(" ")
    .flatMap((name) => [`<w:${name}>`, `</w:${name}>`]),
  "CCS Concepts",
  "General Terms",
  "</w:t><w:br/><w:t>",
  "</w:t></w:r><w:r><w:rPr><w:i/></w:rPr><w:t>",
  "</w:t></w:r></w:p><w:p><w:r><w:t>",
  '</w:t></w:r></w:p><w:p><w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr><w:r><w:t>',
  "</w:t></w:r></w:p><w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>",
  '</w:t><w:fldChar w:fldCharType="begin"/><w:t>',
  '</w:t><w:fldChar w:fldCharType="separate"/><w:t>',
  '</w:t></w:r><w:bookmarkStart w:id="7"/><w:r><w:t>',
  "</w:t><w:pict><w:txbxContent><w:p><w:r><w:t>CCS: Networks</w:t></w:r></w:p></w:txbxContent></w:pict><w:t>",
];

export function seeds() {
  const list = [
    bold("• Networks → "),
    `<w:commentRangeStart w:id="1"/><w:ins w:id="2">${run("Routers (why?); ")}</w:ins>`,
    `<w:del><w:r><w:delText>Old</w:delText></w:r></w:del><w:hyperlink>${bold("Firewalls")}</w:hyperlink>`,
  ];
  const documents = [
    ...Object.values(TEMPLATES).flatMap((template) => [template(), template(null), template(list)]),
    TEMPLATES.primary(list, xmlOf(["Routers", 100], ["Firewalls", 300])),
  ];
  return [
    docx(TEMPLATES.primary()),
    ...documents.map(({ body, styles, comments }) => [body.join(""), styles, comments].join("\f")),
  ];
}

/** An input is a whole file, or a body, its styles and its Comments property, parted by form feeds. */
export async function fuzz(input) {
  const [body, styles, comments = null] = input.toString().split("\f");
  const isFile = body.startsWith("PK");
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
  const marks = (parts) => parts["word/document.xml"].match(MARKS).length;
  assert.ok(marks(after) >= marks(before), "a mark is lost");
}
