/** What the authoring use cases give and take. It is plain data, so it can be sent as JSON. */
import type { Run } from "../../formats/prose/line.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";

/** A concept to declare, by its id. */
export interface ConceptRef {
  readonly scheme: AcmScheme;
  readonly id: string;
  readonly weight?: number;
  readonly descriptors?: readonly string[];
}

/** A change of some of a paper's concepts. The others stay as they are. */
export interface ConceptChange {
  /** Added or, if declared already, given this weight. */
  readonly set?: readonly ConceptRef[];
  readonly remove?: readonly ConceptRef[];
}

export interface Support {
  readonly probability: number;
  /** The paper's own words that led to it. */
  readonly evidence: readonly string[];
}

/** A concept as a list or a tree shows it. */
export interface ConceptItem extends ConceptRef {
  /** With its code, in the 1998 scheme. */
  readonly label: string;
  /** The labels of its ancestors, from the area down. */
  readonly path: readonly string[];
  readonly note?: string;
  /** The descriptors that may be declared with a 1998 code. */
  readonly allDescriptors?: readonly string[];
  readonly hasChildren: boolean;
  /** False for an area and for a retired code. */
  readonly declarable: boolean;
  /** How well the paper supports it, where that was asked. */
  readonly support?: Support;
  readonly recommended?: boolean;
  /** The user chose to keep it, so it is never called unlikely. */
  readonly kept?: boolean;
}

export interface Overview {
  readonly title: string;
  /** The schemes to choose in, the main one first. */
  readonly schemes: readonly AcmScheme[];
  /** A template's sample does not count. */
  readonly declared: readonly ConceptItem[];
  /** Those that it does not declare yet, most likely first. */
  readonly suggested: readonly ConceptItem[];
  /** Those that the user chose never to have suggested for this paper. */
  readonly dismissed: readonly ConceptItem[];
  /** Why nothing is recommended. */
  readonly abstention?: string;
  readonly similar: readonly SimilarPaper[];
}

export interface SimilarPaper {
  readonly title: string;
  readonly link?: string;
  readonly declared: readonly ConceptItem[];
}

/** The labels of one paper's concepts in the feedback, by verdict. */
export interface PaperFeedback {
  readonly id: string;
  readonly title: string;
  readonly accepted: readonly string[];
  readonly rejected: readonly string[];
  readonly declared: readonly string[];
}

export type FormName = "latex" | "xml" | "line" | "arxiv";

/** Concepts, ready to paste. A form is empty if none of them can be written in it. */
export interface Forms extends Readonly<Record<FormName, string>> {
  /** The `line` as rich text, in which bold and italics show the weights. */
  readonly runs: readonly Run[];
}
