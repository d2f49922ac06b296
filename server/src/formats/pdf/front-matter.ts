import { CODE } from "../prose/categories.ts";
import { leadOf, type Lead, type Topic } from "../prose/leads.ts";
import { CAPTION, FOOTER, hasGap, proseBlocks, SIZE_TOLERANCE, startsColumn } from "./blocks.ts";
import { hasUnknownLigature } from "./ligatures.ts";
import { linesOf, restOf, type Line } from "./lines.ts";
import type { Run } from "./runs.ts";
import { mostCommon } from "./styled-text.ts";
import { titleOf } from "./title.ts";

/** The lines of each part of the front matter, without the lead: a heading such as "Keywords:". */
export type FrontMatter = Partial<Record<Topic | "title", Line[]>>;

const SECTION = /^[1I]\.? \p{Lu}[^.;,]{2,60}$/u;

/** In points. Smaller text before the first lead belongs to a figure. */
const MIN_ABSTRACT_SIZE = 6.5;
/** In font sizes. */
const MAX_LIST_LEADING = 2.2;

const isFirstSection = ({ text }: Line): boolean => /^(?:[1I]\W|introduction)/i.test(text);

/** Whether the front matter may go on after these pages, or needs more of the paper's text. */
export function needsNextPage(pages: readonly (readonly Run[])[]): boolean {
  const lines = pages.flatMap(linesOf);
  const leads = leadsIn(lines);
  const first = leads.findIndex(({ topic }) => topic !== "other");
  // A paper is said to lack concepts only once its first section has been seen.
  const hasList = leads.some(({ topic }) => topic === "ccs2012" || topic === "ccs1998");
  const hasEnded = leads
    .slice(first + 1)
    .some(({ line }) => isFirstSection(line) || (hasList && /^ACM Ref/i.test(line.text)));
  // The headings stand in for a missing abstract, and more words tell which letters a ligature has.
  const lacksText =
    !frontMatterOf(lines).abstract?.length || lines.some(({ text }) => hasUnknownLigature(text));
  return first < 0 || !hasEnded || lacksText;
}

export function frontMatterOf(lines: readonly Line[]): FrontMatter {
  const leads = leadsIn(lines);
  const [first] = leads;
  const parts: FrontMatter = {};
  let inBody = false;
  for (const [index, { topic, length, line, at }] of leads.entries()) {
    inBody ||= isFirstSection(line);
    // A lead on a later page of the body is an example, as in a template's instructions.
    if (inBody && line.page > (first?.line.page ?? 0)) break;
    if (topic === "other" || parts[topic]) continue;
    const rest = restOf(line, length);
    const following = lines.slice(at + 1, leads[index + 1]?.at);
    parts[topic] = linesOfPart(line, rest.text.trim() ? [rest, ...following] : following, topic);
  }
  const title = titleOf(lines, first?.at);
  const start = lines.findIndex((line) => line === title.at(-1)) + 1;
  const next = leads.find(({ at }) => at >= start);
  const abstract =
    start > 0 && next ? abstractWithoutHeading(lines.slice(start, next.at), next.line) : [];
  return { abstract, ...parts, title };
}

function leadsIn(lines: readonly Line[]): (Lead & { line: Line; at: number })[] {
  return lines.flatMap((line, at) => {
    const lead = leadOfLine(line) ?? sectionLead(line, lines[at - 1], lines[at + 1]);
    return lead ? { ...lead, line, at } : [];
  });
}

/** The first section may have any name. Unlike an address, it stands apart above text in another font. */
function sectionLead(line: Line, above?: Line, below?: Line): Lead | undefined {
  if (!above || !below || !SECTION.test(line.text)) return undefined;
  const isHeading =
    (hasGap(above, line) || startsColumn(above, line)) &&
    line.size > below.size - SIZE_TOLERANCE &&
    !below.fonts.includes(line.fonts.at(-1) ?? "") &&
    proseBlocks([below]).length > 0;
  return isHeading ? { topic: "other", length: line.text.length, setOff: true } : undefined;
}

function leadOfLine({ text, fonts }: Line): Lead | undefined {
  if (/^a b s t r a c t$/i.test(text))
    return { topic: "abstract", length: text.length, setOff: true };
  // Not a lead: a line in the middle of a sentence, or one that ends a sentence with "CCS."
  if (/^\p{Ll}|^CCS\b(?!:| [Cc])/u.test(text)) return undefined;
  // Small capitals are extracted with a space after their first letter.
  const joined = text.replace(/(?<=^\p{Lu}) (?=\p{Lu}{2})/u, "");
  const lead = leadOf(joined);
  if (!lead) return undefined;
  const length = lead.length + text.length - joined.length;
  const hasOwnFont = fonts[length - 1] !== fonts[length + 1];
  return lead.setOff || hasOwnFont ? { ...lead, length } : undefined;
}

/** Skips captions, and footnotes and notices to their column's end. Yields each line with the one above. */
function* skipInterruptions(lead: Line, lines: readonly Line[]): Generator<[Line, Line]> {
  let skipping: "footer" | "caption" | undefined;
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? lead;
    const gap = hasGap(above, line);
    if (startsColumn(above, line) || (skipping === "caption" && gap)) skipping = undefined;
    if ((line.hasFootnoteMark && gap) || FOOTER.test(line.text)) skipping = "footer";
    else if (CAPTION.test(line.text)) skipping ??= "caption";
    if (!skipping) yield [line, above];
  }
}

/** Of the lines after a lead, those of its abstract or list, which may continue in the next column. */
function linesOfPart(lead: Line, lines: readonly Line[], topic: Topic): Line[] {
  const kept: Line[] = [];
  for (const [line, above] of skipInterruptions(lead, lines)) {
    const growth = line.size - (kept[0] ?? line).size;
    // A formula's root or sum sign stands on a line of its own.
    if (growth < -SIZE_TOLERANCE || (growth > SIZE_TOLERANCE && line.text.length < 4)) continue;
    if (growth > SIZE_TOLERANCE) break;
    const last = kept.at(-1);
    const isAfterBreak = last && (last !== above || startsColumn(last, line) || hasGap(last, line));
    if (isAfterBreak && !continuesAfterBreak(last, line, topic)) break;
    kept.push(line);
  }
  return kept;
}

/** An abstract has paragraphs. A list continues with a new entry, or if the end of a column interrupted it. */
function continuesAfterBreak(last: Line, line: Line, topic: Topic): boolean {
  if (SECTION.test(line.text)) return false;
  if (topic === "abstract") return true;
  if (topic === "ccs1998" && line.text.search(CODE) === 0) return true;
  // Some classes end a list with a semicolon, and a figure's label may come next.
  if (topic === "ccs2012" && last.text.endsWith(";") && !/[;•→]|\.$/.test(line.text)) return false;
  const goesOn = /^[\p{Ll}(•→]/u.test(line.text) || /[•→~;,-]$/.test(last.text);
  const endsWithStop = topic !== "keywords" && topic !== "terms";
  if (last.text.endsWith(".")) return false;
  // Word's templates may space the lines of a list widely.
  if (!startsColumn(last, line)) return goesOn && last.y - line.y < MAX_LIST_LEADING * line.size;
  return goesOn || endsWithStop;
}

/** ACM's journals print no heading: the abstract is the last block of text before the first lead. */
function abstractWithoutHeading(lines: readonly Line[], lead: Line): Line[] {
  const texts = proseBlocks(lines.filter(({ size }) => size > MIN_ABSTRACT_SIZE));
  const ofSize = (size = 0): Line[] =>
    texts.filter(([first]) => Math.abs((first?.size ?? 0) - size) < SIZE_TOLERANCE).flat();
  // A figure's own text may be longer, but the abstract is mostly as large as the lead.
  const likeLead = ofSize(lead.size);
  return likeLead.length > 2 ? likeLead : ofSize(mostCommon(texts.flat().map(({ size }) => size)));
}
