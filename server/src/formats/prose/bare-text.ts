import type { Paper } from "../../paper/paper.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import { splitKeywords } from "./keywords.ts";
import { leadOf, type Topic } from "./leads.ts";

/** A longer line is a paragraph. */
const LONGEST_TITLE = 200;

/** What follows the lead, if the line starts with one on this topic. */
function after(topic: Topic, line = ""): string | undefined {
  const lead = leadOf(line);
  return lead?.topic === topic && lead.setOff ? line.slice(lead.length).trim() : undefined;
}

/** Plain text, as an author pastes it: an abstract, perhaps below a title and above keywords. */
export function readBareText(text: string): Pick<Paper, "title" | "abstract" | "keywords"> {
  const lines = text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const [first = "", second] = lines;
  // In an abstract that is broken into lines, the second is like the first.
  const startsAbstract =
    second === "" ||
    (second ?? "").length > LONGEST_TITLE ||
    after("abstract", second) !== undefined;
  const hasTitle =
    startsAbstract &&
    first.length <= LONGEST_TITLE &&
    !first.endsWith(".") &&
    after("abstract", first) === undefined;
  const body = lines.slice(hasTitle ? 1 : 0);
  const keywords = body.flatMap((line) => splitKeywords(after("keywords", line) ?? ""));
  const abstract = body.flatMap((line) =>
    after("keywords", line) === undefined ? (after("abstract", line) ?? line) : [],
  );
  const title = hasTitle ? first.replace(/^title\s*:\s*/i, "") : "";
  return { title, abstract: abstract.join("\n").trim(), keywords };
}

/** Fills in what the reader of a pasted text did not find, from the lines above any concepts. */
export function withBareText(paper: Paper): Paper {
  const end = Math.min(...paper.declarations.map(({ span }) => span.start));
  const above = paper.sources.get(paper.uri)?.slice(0, end) ?? "";
  const isPlain = end === Infinity && !paper.abstract;
  const lines = above.split("\n").filter((line) => isPlain || !isMarkup(line.trim()));
  const { title, abstract, keywords } = readBareText(lines.join("\n"));
  return {
    ...paper,
    title,
    abstract: paper.abstract || abstract,
    keywords: paper.keywords.length > 0 ? paper.keywords : keywords,
  };
}

/** A comment, a command, a fence, or the lead of a list of concepts. */
const isMarkup = (line: string): boolean =>
  /^[%\\`]/.test(line) || SCHEMES.some((scheme) => after(scheme, line) !== undefined);
