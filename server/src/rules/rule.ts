import type { Ranking } from "../model/ranking.ts";
import type { Declaration, Defect, Entry, Paper } from "../paper/paper.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import type { Claim } from "./claims.ts";
import type { Finding, Severity } from "./finding.ts";

export type Rankings = Partial<Record<AcmScheme, Ranking>>;

/** One kind of finding. Its texts are Markdown, from which docs/rules.md is generated. */
export interface Rule {
  readonly code: string;
  readonly severity: Severity;
  /** False for an opinion of the model. */
  readonly certain: boolean;
  /** Whether it is only information in a draft, whose concepts are not due yet. */
  readonly relaxedInDraft?: boolean;
  /** One sentence of plain text. */
  readonly summary: string;
  /** Why it matters. */
  readonly explanation: string;
  /** What its quick fixes do, and which of them are certain. */
  readonly howToFix: string;
  /** Lines that have this problem and no other, in acmart unless a class is named. */
  readonly example?: { readonly class?: string; readonly latex: string };
  /** A generator, so that findings past the limit cost nothing. */
  check(context: RuleContext): Iterable<Report>;
}

/** The largest `require` that makes sense. */
export const MOST_REQUIRED = 20;

/** What a venue or a run asks of a paper, beyond what its class does. */
export interface Demands {
  /** The least number of concepts. With it, a draft is held to the same rules as a final version. */
  readonly require?: number;
  /** The PDF that was submitted with the source, which must show the same concepts. An author's own is often just out of date. */
  readonly compiled?: { readonly name: string; readonly paper: Paper; readonly isOwn: boolean };
}

/** A paper as one rule sees it: without what the findings of earlier rules have covered. */
export interface RuleContext extends Demands {
  readonly paper: Paper;
  readonly schemes: Schemes;
  readonly rankings: Rankings;
  readonly declarations: readonly Declaration[];
  readonly defects: readonly Defect[];
  readonly claims: readonly Claim[];
}

export interface Report extends Omit<Finding, "code" | "severity"> {
  /** For a case that matters less than the rule's others. */
  readonly severity?: Severity;
  /** What later rules must leave alone, so that one mistake gives one finding. */
  readonly covers?: readonly (Entry | Defect)[];
  /** The codes of later rules that would only report this problem again. */
  readonly supersedes?: readonly string[];
}
