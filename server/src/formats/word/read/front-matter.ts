/** Finds the parts before a paper's first section. Authors reuse styles, so lead words count first. */
import { CODE } from "../../prose/categories.ts";
import { leadOf, type Topic } from "../../prose/leads.ts";
import type { PlacedLine } from "../document/document.ts";
import type { Line } from "../document/lines.ts";
import { BOLD, emphasisOf } from "../document/styled.ts";

export interface Section {
  readonly topic: Topic;
  /** The line that its lead words are in. */
  readonly lead?: PlacedLine;
  readonly parts: readonly LinePart[];
}

/** A line from this offset of its text on. */
export interface LinePart {
  readonly line: PlacedLine;
  readonly from: number;
}

export interface FrontMatter {
  readonly lines: readonly PlacedLine[];
  readonly title: readonly PlacedLine[];
  readonly sections: readonly Section[];
}

/** What templates print in or after their example concepts. */
export const INSTRUCTION = new RegExp(
  [
    String.raw`This is just an example, please[^.]*\.?(?: *The ACM Computing Classification Scheme: *(?:http\S+)?)?`,
    String.raw`Your general terms must be[^.]*\.?`,
    String.raw`See http\S{1,80} for the full list[^.]*\.?(?: This section is required\.)?`,
    String.raw`http:\S{1,80} Please read the HOW TO[^.]*\.?`,
  ].join("|"),
);

/** Enough for a title page with a hundred authors. */
const MOST_LINES = 500;
/** A longer line is not a heading. */
const LONGEST_HEADING = 80;
/** A paragraph of this length before the first section may be an abstract that has no lead. */
const SHORTEST_ABSTRACT = 250;

const NUMBER = /^ *(?:(?:\d|I)[.)]? +)?/;
const FIRST_NUMBER = /^ *(?:1(?:\.0)?\.?|I\.) +\p{Lu}[^.]*$/u;
/** No keyword or label has this many words between two separators. */
const SENTENCE = /(?:^|[,;•·] )(?:[^ ,;•·]{1,40} {1,3}){12}/;
const TITLE_STYLE = /^(?:title|titledocument|(?:paper|cover|article|main)title)$/;
/** Notes and notices that templates put in the middle of the front matter. */
const ASIDE_STYLE = /^(?:footnotetext|permissionblock|verso|titlenote|authnotes|caption|toc\d)/;
const NOTICE =
  /^ *(?:Permission to make digital|©|Copyright (?:is )?held|https?:\/\/(?:dx\.)?doi\.org|[∗†‡]|Figure \d+[:.] )/;

export const textOf = ({ line, from }: LinePart): string => line.text.slice(from);

/** The lead that a line begins with, if punctuation, capitals or its typeface set it off. */
export function leadIn(
  line: Pick<Line, "text" | "emphasis">,
): { topic: Topic; end: number } | undefined {
  const start = NUMBER.exec(line.text)?.[0].length ?? 0;
  // "CSS" is a common slip.
  const lead = leadOf(line.text.slice(start).replace(/^CSS(?= concepts)/i, "CCS"));
  if (!lead) return undefined;
  const end = start + lead.length;
  const [words, rest] = [line.text.slice(start, end), line.text.slice(end).trimStart()];
  const standsOut =
    words === words.toUpperCase() ||
    line.emphasis[start] !== line.emphasis[line.text.length - rest.length] ||
    (lead.topic.startsWith("ccs") && /[•→~]/.test(rest));
  const isLead = lead.setOff || (standsOut && /^[\p{Lu}•([]/u.test(rest));
  return isLead ? { topic: lead.topic, end } : undefined;
}

const isShort = ({ text }: Line): boolean => text.length < LONGEST_HEADING;
const isAside = ({ styles, text }: Line): boolean =>
  styles.some((name) => ASIDE_STYLE.test(name)) || NOTICE.test(text);
const hasListMarks = ({ text }: Line): boolean =>
  /^ *•|→|\w~\w/.test(text) || text.trim().search(CODE) === 0 || INSTRUCTION.test(text);

/** The first item of a numbered list looks the same, but the second follows it at once. */
const isFirstHeading = (line: Line, next: Line | undefined): boolean =>
  isShort(line) &&
  FIRST_NUMBER.test(line.text) &&
  !hasListMarks(line) &&
  !/^ *2\b/.test(next?.text ?? "");

/** Whether a line that has no lead goes on with a section. */
function continues({ topic, parts }: Section, line: Line): boolean {
  const last = parts.at(-1);
  if (topic === "other") return false;
  if (topic === "abstract") {
    const isBoldHeading = isShort(line) && emphasisOf(line) === BOLD && !/[.:] *$/.test(line.text);
    return line.styles[0] === "abstract" || !(last && (line.isHeading || isBoldHeading));
  }
  if (topic !== "keywords" && hasListMarks(line)) return true;
  if (line.isHeading || SENTENCE.test(line.text)) return false;
  const isItem = line.listLevel !== undefined && last?.line.listLevel !== undefined;
  return !last || isItem || last.line.paragraph === line.paragraph || /[,;→] *$/.test(textOf(last));
}

/** The topic of a line that has no lead, where ACM's style tells it. */
function topicByStyle(line: Line): Topic | undefined {
  if (line.styles[0] === "abstract") return "abstract";
  return line.styles[0] === "ccsdescription" && hasListMarks(line) ? "ccs2012" : undefined;
}

export function frontMatterOf(all: readonly PlacedLine[]): FrontMatter {
  const lines: PlacedLine[] = [];
  const sections: (Section & { parts: LinePart[] })[] = [];
  /** The section that each flow is in. */
  const open = new Map<Line["flow"], (typeof sections)[number]>();
  const opening = all.slice(0, MOST_LINES).filter((line) => !isAside(line));
  const hasAbstractLead = opening.some((line) => leadIn(line)?.topic === "abstract");
  for (const [at, line] of opening.entries()) {
    const lead = leadIn(line);
    const current = open.get(line.flow);
    const hasBegun = line.flow === "body" && sections.some(({ topic }) => topic !== "other");
    const isNumbered = isFirstHeading(line, opening[at + 1]);
    const goesOn = !lead && !isNumbered && current && continues(current, line);
    const isSection = lead
      ? lead.topic === "other" && /introduction/i.test(line.text.slice(0, lead.end))
      : !goesOn && ((hasBegun && (isNumbered || line.isHeading)) || line.styles[0] === "head1");
    // A title page may have headings and a table of contents before the abstract.
    if (isSection && (hasBegun || !hasAbstractLead)) break;
    lines.push(line);

    const topic = lead?.topic ?? topicByStyle(line);
    const part = { line, from: lead?.end ?? 0 };
    if (goesOn && (topic !== "ccs2012" || current.topic !== "abstract")) current.parts.push(part);
    else if (topic && (lead ?? !sections.some((it) => it.topic === topic))) {
      const section = { topic, lead: lead && line, parts: textOf(part).trim() ? [part] : [] };
      sections.push(section);
      open.set(line.flow, section);
    } else open.delete(line.flow);
  }
  const first = sections.find(({ topic }) => topic !== "other");
  const start = (first?.lead ?? first?.parts[0]?.line)?.start ?? Infinity;
  return { lines, sections, title: titleOf(lines, start) };
}

/** The lines in a title's style, or else those in the largest type before the offset `end`. */
function titleOf(lines: readonly PlacedLine[], end: number): PlacedLine[] {
  const sizeOf = ({ pieces }: Line): number =>
    pieces.find(({ printed }) => /\p{L}/u.test(printed))?.look.size ?? -1;
  const isStyled = ({ styles }: Line): boolean => TITLE_STYLE.test(styles[0] ?? "");
  const short = lines.filter(({ text, start }) => start < end && text.length < SHORTEST_ABSTRACT);
  const largest = Math.max(0, ...short.map(sizeOf));
  const first = lines.find(isStyled) ?? short.find((line) => sizeOf(line) === largest);
  if (!first) return [];
  const rest = lines.slice(lines.indexOf(first));
  const isMore = (line: PlacedLine): boolean =>
    line === first ||
    (sizeOf(line) === sizeOf(first) &&
      line.styles[0] === first.styles[0] &&
      !leadIn(line) &&
      (isStyled(line) || (line.paragraph === first.paragraph && !line.text.includes("@"))));
  const after = rest.findIndex((line) => !isMore(line));
  return after < 0 ? rest : rest.slice(0, after);
}

export const sectionOn = ({ sections }: FrontMatter, topic: Topic): Section | undefined =>
  sections.find((section) => section.topic === topic);

/** What has a lead or a style that says so, or else the first long paragraph. */
export function abstractOf(front: FrontMatter): readonly LinePart[] {
  const taken = new Set(front.sections.flatMap(({ parts }) => parts.map(({ line }) => line)));
  const line = front.lines.find((it) => !taken.has(it) && it.text.length >= SHORTEST_ABSTRACT);
  return sectionOn(front, "abstract")?.parts ?? (line ? [{ line, from: 0 }] : []);
}
