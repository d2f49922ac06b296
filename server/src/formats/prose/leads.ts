import type { AcmScheme } from "../../taxonomy/taxonomy.ts";

/** What a heading, or the lead of a paragraph, says will follow. */
export type Topic = AcmScheme | "abstract" | "keywords" | "other";

/** What follows a lead that alone would say too little. */
const BEFORE_CODE = "(?=:? [a-k]\\.?\\d)";

/** A space in these stands for any white space, or none. The longer of two like phrases is first. */
const PHRASES: readonly (readonly [Topic, string])[] = [
  ["abstract", "abstract"],
  [
    "ccs1998",
    "(?:acm |cr )?categories (?:and|&) subject descriptors?(?: \\(according to acm ccs\\))?",
  ],
  ["ccs1998", "1998 acm subject classification|acm classification key words|cr categories"],
  ["ccs1998", `cr subject classification|(?:categor(?:y|ies)|index terms)${BEFORE_CODE}`],
  ["ccs2012", "acm ccs 2012|concepts(?=: •)|index terms(?=: [a-z -]{8,40}—)"],
  [
    "ccs2012",
    "(?:acm )?c[cs]s (?:concepts?|categories)|(?:2012 )?acm (?:subject classification|ccs)",
  ],
  ["ccs2012", "acm (?:computing )?classification(?: system)?|ccs"],
  ["terms", "general terms?"],
  ["keywords", "(?:additional |author )?key -?words?(?: (?:and|&) phrases)?|index terms"],
  ["other", "acm reference(?: format)?|digital object identifier|acknowledge?ments?"],
  ["other", "related version|supplement(?:ary)? material|funding|category"],
  ["other", "(?:[1I]\\.? )?introduction"],
];

const LEADS = PHRASES.map(([topic, phrase]) => ({
  topic,
  pattern: new RegExp(`^(?:${phrase.replaceAll(" ", "\\s{0,2}")})(?![\\p{L}-])`, "iu"),
}));

export interface Lead {
  readonly topic: Topic;
  /** The length of its words, with any punctuation after them. */
  readonly length: number;
  /** Whether punctuation or the end of the line sets it off. If not, only its typeface can. */
  readonly setOff: boolean;
}

/** The lead that a line of a paper's front matter begins with. */
export function leadOf(line: string): Lead | undefined {
  for (const { topic, pattern } of LEADS) {
    const words = pattern.exec(line)?.[0].length;
    if (words === undefined) continue;
    const mark = /^ {0,8}(?:[:：.—–]|-{1,3}(?= )|(?=•)|\s*$)/.exec(line.slice(words));
    return { topic, length: words + (mark?.[0].length ?? 0), setOff: !!mark };
  }
  return undefined;
}
