import { leadOf, type Lead, type Topic } from "../prose/leads.ts";
import { CAPTION, FOOTER, hasGap, proseBlocks, SIZE_TOLERANCE, startsColumn } from "./blocks.ts";
import type { Line } from "./lines.ts";
import { commonest, cut } from "./print.ts";

/** The lines of each part of the front matter, without their leads. */
export type FrontMatter = Partial<Record<Topic | "title", Line[]>>;

const SECTION = /^[1I]\.? \p{Lu}[^.;,]{2,60}$/u;

export function frontMatterOf(lines: readonly Line[]): FrontMatter {
  const leads = lines.map(leadOfLine);
  const first = leads.findIndex(Boolean);
  const parts: FrontMatter = {};
  let afterBody = false;
  for (const [at, line] of lines.entries()) {
    const lead = leads[at];
    if (!lead) continue;
    afterBody ||= /^(?:[1I]\W*)?introduction/i.test(line.text);
    // A paper that shows a template's front matter as an example does so further on.
    if (afterBody && line.page > (lines[first]?.page ?? 0)) break;
    if (lead.topic === "other" || parts[lead.topic]) continue;
    const rest = { ...line, ...cut(line, lead.length) };
    const end = leads.findIndex((next, index) => next && index > at);
    const following = lines.slice(at + 1, end < 0 ? undefined : end);
    parts[lead.topic] = flow(line, rest.text.trim() ? [rest, ...following] : following, lead.topic);
  }
  const title = titleOf(lines.slice(0, first < 0 ? undefined : first));
  const last = title.at(-1);
  const between = last && first >= 0 ? lines.slice(lines.indexOf(last) + 1, first) : [];
  return { abstract: unheadedAbstract(between), ...parts, title };
}

function leadOfLine({ text, fonts }: Line): Lead | undefined {
  // Small capitals come apart after their first letter.
  const parted = /^\p{Lu} \p{Lu}{2}/u.test(text);
  const lead = leadOf(parted ? text.replace(" ", "") : text);
  if (!lead || /^\p{Ll}/u.test(text)) return undefined;
  const length = lead.length + Number(parted);
  const ownFont = fonts[length - 1] !== fonts[length + 1];
  // A sentence may end on a line of its own with a word such as "CCS."
  if (/^CCS\b(?!:| C)/.test(text)) return undefined;
  return lead.setOff || ownFont ? { ...lead, length } : undefined;
}

/** The lines that go on from a lead, past what interrupts them at the end of a column. */
function flow(lead: Line, lines: readonly Line[], topic: Topic): Line[] {
  const kept: Line[] = [];
  let skipping: "foot" | "caption" | undefined;
  for (const [at, line] of lines.entries()) {
    const above = lines[at - 1] ?? lead;
    const last = kept.at(-1);
    const size = kept[0]?.size ?? line.size;
    if (startsColumn(above, line) || (skipping === "caption" && hasGap(above, line)))
      skipping = undefined;
    if (line.marked && hasGap(above, line)) skipping = "foot";
    else if (FOOTER.test(line.text)) skipping = "foot";
    else if (CAPTION.test(line.text)) skipping ??= "caption";
    if (skipping || line.size < size - SIZE_TOLERANCE) continue;
    const apart = last && (last !== above || startsColumn(last, line) || hasGap(last, line));
    if (line.size > size + SIZE_TOLERANCE || (apart && SECTION.test(line.text))) break;
    // An abstract has paragraphs. A list goes on only where it was cut short by the column's end.
    if (apart && topic !== "abstract" && (!startsColumn(last, line) || isComplete(last, topic)))
      break;
    kept.push(line);
  }
  return kept;
}

function isComplete({ text }: Line, topic: Topic): boolean {
  return topic === "keywords" || topic === "terms" ? !/[,;-]$/.test(text) : text.endsWith(".");
}

/** The first lines in the largest size, on the page where the front matter starts. */
function titleOf(lines: readonly Line[]): Line[] {
  const worded = lines.filter(({ text, page }) => page < 2 && /\p{L}{2}/u.test(text));
  const isCover = worded.some(({ text }) => /^(?:Latest updates|PDF Download)/.test(text));
  const candidates = worded.filter(({ page }) => page === (isCover ? 1 : worded[0]?.page));
  const largest = Math.max(...candidates.map(({ size }) => size));
  const isLarge = ({ size }: Line): boolean => size > largest - SIZE_TOLERANCE;
  const from = candidates.slice(candidates.findIndex(isLarge));
  const end = from.findIndex((line) => !isLarge(line));
  return end < 0 ? from : from.slice(0, end);
}

/** ACM's journals print no heading: the abstract is the last block of text before the first lead. */
function unheadedAbstract(lines: readonly Line[]): Line[] {
  const texts = proseBlocks(lines);
  const size = commonest(texts.flat().map((line) => line.size));
  return texts.filter(([first]) => first?.size === size).flat();
}
