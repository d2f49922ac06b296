import { leadOf, type Topic } from "../../formats/prose/leads.ts";
import type { Line } from "./page.ts";

export interface Section {
  readonly topic: Topic;
  readonly lines: string[];
}

/** What arXiv's abstract pages call their 1998 codes. */
const ARXIV_LEAD = /^ACM[ -]class(?:es)?\b/i;
/** The label of some other section, such as arXiv's `Cite as:`. */
const OTHER_LEAD = /^\p{Lu}[\p{L} ()-]{1,30}:$/u;
const MAX_LINES = 30;

/** The sections of a page's text that have a known heading. Each ends at the next heading of any kind. */
export function sectionsOf(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const { text, isHeading } of lines) {
    const line = text.replace(ARXIV_LEAD, "CR Categories");
    const lead = leadOf(line);
    const rest = line.slice(lead?.length).trim();
    if (lead?.setOff) sections.push((open = { topic: lead.topic, lines: rest ? [rest] : [] }));
    // Other heading words also begin titles, as in "Abstract Interpretation" or "Keywords in Context".
    else if (lead?.topic.startsWith("ccs")) sections.push({ topic: lead.topic, lines: [rest] });
    else if (isHeading || OTHER_LEAD.test(text)) open = undefined;
    else if (open && open.lines.length < MAX_LINES) open.lines.push(text);
  }
  return sections.filter((section) => section.lines.length > 0);
}
