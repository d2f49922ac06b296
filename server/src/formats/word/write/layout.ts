/** How a new list looks: as ACM's styles have it, or else like the keywords or the abstract. */
import type { Document } from "../document/document.ts";
import type { Line } from "../document/lines.ts";
import { BOLD, styled, type Styled } from "../document/styled.ts";
import { abstractOf, sectionOn, type FrontMatter } from "../read/front-matter.ts";

/** The id of a style, or a line to imitate. */
export type Model = string | Line | undefined;

export interface Layout {
  /** Absent where a lead shares a paragraph with its text. */
  readonly heading: Model;
  readonly text: Model;
  readonly lead: (words: string) => Styled;
}

/** The sections to imitate, best first. */
const MODELS = ["ccs2012", "ccs1998", "keywords", "abstract"] as const;

export function layoutOf({ styles }: Document, front: FrontMatter): Layout {
  const { lead, parts = [] } =
    MODELS.map((topic) => sectionOn(front, topic)).find((it) => it?.lead && it.parts[0]) ?? {};
  const text = parts[0]?.line ?? abstractOf(front)[0]?.line;
  const isInline = !lead || lead.paragraph === text?.paragraph;
  const emphasis = lead ? Number(lead.emphasis[lead.text.search(/\S/)]) : BOLD;

  const [headStyle, textStyle] = [styles.idOf("ccshead"), styles.idOf("ccsdescription")];
  if (textStyle) {
    return {
      heading: isInline ? undefined : (headStyle ?? lead),
      text: textStyle,
      lead: (words) => styled(words.toUpperCase(), emphasis),
    };
  }
  const inCapitals = /^\W*\p{Lu}{4}/u.test(lead?.text ?? "");
  return {
    heading: isInline ? undefined : lead,
    text,
    lead: (words) =>
      styled((inCapitals ? words.toUpperCase() : words) + (isInline ? ":" : ""), emphasis),
  };
}
