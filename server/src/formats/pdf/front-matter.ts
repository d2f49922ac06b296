import { leadOf, type Lead, type Topic } from "../prose/leads.ts";
import { CAPTION, FOOTER, hasGap, proseBlocks, SIZE_TOLERANCE, startsColumn } from "./blocks.ts";
import { linesOf, type Line } from "./lines.ts";
import type { Run } from "./runs.ts";
import { mostCommon, slice } from "./styled-text.ts";

/** The lines of each part of the front matter, without the lead: a heading such as "Keywords:". */
export type FrontMatter = Partial<Record<Topic | "title", Line[]>>;

const SECTION = /^[1I]\.? \p{Lu}[^.;,]{2,60}$/u;

const INTRODUCTION = /^(?:[1I]\W*)?introduction/i;

/** Whether the front matter may go on after these pages: no first section has followed a lead yet. */
export function needsNextPage(pages: readonly (readonly Run[])[]): boolean {
  const lines = pages.flatMap(linesOf);
  const first = lines.findIndex((line) => (leadOfLine(line)?.topic ?? "other") !== "other");
  const endsIt = (line: Line): boolean =>
    (/^(?:1|I\.)\.? \p{Lu}[^.;,]{2,60}$/u.test(line.text) &&
      line.size > (lines[first + 1]?.size ?? 0) + SIZE_TOLERANCE) ||
    (/^(?:(?:[1I]\W*)?introduction|ACM Ref)/i.test(line.text) && !!leadOfLine(line));
  return first < 0 || !lines.slice(first).some(endsIt);
}

export function frontMatterOf(lines: readonly Line[]): FrontMatter {
  const leads = lines.flatMap((line, at) => {
    const lead = leadOfLine(line);
    return lead ? { ...lead, line, at } : [];
  });
  const [first] = leads;
  const parts: FrontMatter = {};
  let inBody = false;
  for (const [index, { topic, length, line, at }] of leads.entries()) {
    inBody ||= INTRODUCTION.test(line.text);
    // A lead on a later page of the body is an example, as in a template's instructions.
    if (inBody && line.page > (first?.line.page ?? 0)) break;
    if (topic === "other" || parts[topic]) continue;
    const rest = { ...line, ...slice(line, length) };
    const following = lines.slice(at + 1, leads[index + 1]?.at);
    parts[topic] = linesOfPart(line, rest.text.trim() ? [rest, ...following] : following, topic);
  }
  const title = titleOf(lines.slice(0, first?.at));
  const last = title.at(-1);
  const between = last && first ? lines.slice(lines.indexOf(last) + 1, first.at) : [];
  return { abstract: abstractWithoutHeading(between), ...parts, title };
}

function leadOfLine({ text, fonts }: Line): Lead | undefined {
  // Not a lead: a line in the middle of a sentence, or one that ends a sentence with "CCS."
  if (/^\p{Ll}|^CCS\b(?!:| C)/u.test(text)) return undefined;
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
    if (growth < -SIZE_TOLERANCE) continue;
    if (growth > SIZE_TOLERANCE) break;
    const last = kept.at(-1);
    const isAfterBreak = last && (last !== above || startsColumn(last, line) || hasGap(last, line));
    if (isAfterBreak && !continuesAfterBreak(last, line, topic)) break;
    kept.push(line);
  }
  return kept;
}

/** An abstract has paragraphs. A list continues only if the end of a column interrupted it. */
function continuesAfterBreak(last: Line, line: Line, topic: Topic): boolean {
  if (SECTION.test(line.text)) return false;
  if (topic === "abstract") return true;
  const endsWithStop = topic !== "keywords" && topic !== "terms";
  const isUnfinished = endsWithStop ? !last.text.endsWith(".") : /[,;-]$/.test(last.text);
  return isUnfinished && startsColumn(last, line);
}

/** The first lines in the largest size, on the page where the front matter starts. */
function titleOf(lines: readonly Line[]): Line[] {
  const withWords = lines.filter(({ text, page }) => page < 2 && /\p{L}{2}/u.test(text));
  const isCover = withWords.some(({ text }) => /^(?:Latest updates|PDF Download)/.test(text));
  const candidates = withWords.filter(({ page }) => page === (isCover ? 1 : withWords[0]?.page));
  const largest = Math.max(...candidates.map(({ size }) => size));
  const isLarge = ({ size }: Line): boolean => size > largest - SIZE_TOLERANCE;
  const from = candidates.slice(candidates.findIndex(isLarge));
  const end = from.findIndex((line) => !isLarge(line));
  return end < 0 ? from : from.slice(0, end);
}

/** ACM's journals print no heading: the abstract is the last block of text before the first lead. */
function abstractWithoutHeading(lines: readonly Line[]): Line[] {
  const texts = proseBlocks(lines);
  const size = mostCommon(texts.flat().map((line) => line.size));
  return texts.filter(([first]) => first?.size === size).flat();
}
