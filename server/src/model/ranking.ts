/** A model's results for one text. It is plain data, so that it can cross threads. */
export interface Ranking {
  /** Most likely first. The recommended set is always among them. */
  readonly suggestions: readonly Suggestion[];
  /** Why nothing is recommended: too little text, not a computing paper, another language. */
  readonly abstention?: string;
  /** The published papers that are most like it. */
  readonly similar: readonly Published[];
  /** One for each concept that the caller asked about. */
  readonly assessments: readonly Assessment[];
  /** Concepts likely enough to report, of which no declared concept is a near relative. */
  readonly missing: readonly Suggestion[];
}

export interface Suggestion {
  readonly id: string;
  readonly label: string;
  /** The probability that the paper's authors would declare it. */
  readonly probability: number;
  readonly recommended: boolean;
  /** If it is not recommended: the label of a recommended concept that lies above or below it. */
  readonly coveredBy?: string;
  /** 500, 300 or 100. */
  readonly weight: number;
  /** The paper's own words that led to it, strongest first. */
  readonly evidence: readonly string[];
  /** 1998 only. */
  readonly descriptors?: readonly string[];
  /** Papers like this one that declared it. */
  readonly similar: readonly Published[];
}

export interface Published {
  readonly title: string;
  readonly link?: string;
  /** The ids of the concepts that it declared. */
  readonly labels: readonly string[];
}

/** How well the text supports one concept. */
export interface Assessment {
  readonly id: string;
  readonly probability: number;
  readonly evidence: readonly string[];
  /** The text gives too little support to it and to its branch. */
  readonly unlikely: boolean;
  /** A descendant that fits clearly better. */
  readonly narrower?: Suggestion;
}

export interface RankOptions {
  /** How many suggestions to give; five by default. */
  readonly top?: number;
  /** Recommend this many concepts or more, unless the model abstains. */
  readonly atLeast?: number;
  /** Ids that the paper declares. They are assessed, and never change the suggestions. */
  readonly declared?: readonly string[];
  /** More ids to assess, such as the one under the pointer. */
  readonly assess?: readonly string[];
  /** Ids that the user dismissed for this paper: never suggested, missing or narrower. */
  readonly dismissed?: readonly string[];
}

/** The order for people: the recommended set, then the rest. Each part keeps its own order. */
export const recommendedFirst = <Row extends { readonly recommended?: boolean }>(
  rows: readonly Row[],
): Row[] => [...rows.filter((row) => row.recommended), ...rows.filter((row) => !row.recommended)];
