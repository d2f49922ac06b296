import type { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { AcmScheme, Concept } from "../taxonomy/taxonomy.ts";
import type { Edit } from "./edit.ts";
import type { Span } from "./files.ts";

/** What was read of one paper. Everything after this is the same for every format. */
export interface Paper {
  /** The root file. */
  readonly uri: string;
  /** The LaTeX class, or the format's own name, such as `quarto` or `pdf`. */
  readonly class: string;
  /** False for a README, a changelog, a letter, a talk or a fragment with no root. */
  readonly isPaper: boolean;
  /** Its text was extracted from a page, which loses ligatures and adds hyphens. */
  readonly inexactText?: boolean;
  /** The file does not show which class or template made it. */
  readonly templateUnknown?: boolean;
  /** Under review or anonymous: concepts are not due yet. */
  readonly draft: boolean;
  /** Plain text, as the PDF would show it. */
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  readonly headings: readonly string[];
  readonly dialect: Dialect;
  /** The live declarations, in reading order. */
  readonly declarations: readonly Declaration[];
  /** Problems of syntax and position, which only the dialect can know. */
  readonly defects: readonly Defect[];
  /** What a finding about an absent declaration marks: near where one belongs, and never empty. */
  readonly anchor: Span;
  /** Finding codes that a `ccs-lens-disable` comment names; `all` if it names none. */
  readonly silenced: readonly string[];
  /** The text of every file that was read, by URI. */
  readonly sources: ReadonlyMap<string, string>;
  /** The files that it includes and that could not be read. */
  readonly unread: readonly UnreadFile[];
}

export interface UnreadFile {
  /** As the paper names it. */
  readonly name: string;
  /** Why it was refused. Absent if there is no such file. */
  readonly error?: InputError;
  /** It is included after the title page has been printed. */
  readonly inBody: boolean;
}

/** What a class or tool wants, and how to write it into the paper that it was read from. */
export interface Dialect {
  /** The scheme to suggest in. */
  readonly scheme: "ccs2012" | "ccs1998";
  /** The schemes that it can print. */
  readonly accepts: readonly AcmScheme[];
  /** The schemes that this paper must declare: none for `nonacm`, or a class with no CCS. */
  readonly requires: readonly AcmScheme[];
  /** The paper need not declare concepts, but may. If it has none, the author gets a hint. */
  readonly conceptsAreOptional?: boolean;
  /** Whether `\ccsdesc` must come with `CCSXML`. */
  readonly needsXml: boolean;
  /** What messages call the two forms of 2012 concepts, where they are not LaTeX's. */
  readonly wording?: FormWording;
  /** The LaTeX commands that the class takes concepts in, with the scheme of each. */
  readonly commands?: ReadonlyMap<string, AcmScheme>;
  /** The lines that declare these concepts under its LaTeX class, if it has one. */
  readonly latexBlock?: (choices: readonly Choice[], schemes: Schemes) => string;
  /** Absent from what cannot be edited: a PDF, a corpus record. */
  readonly writer?: Writer;
  /** Each line of each comment in the paper's files, trimmed. No edit may drop one. */
  readonly comments?: () => readonly string[];
}

export interface FormWording {
  readonly printed: string;
  /** Where the XML belongs. */
  readonly xmlPlace: string;
  /** Why no XML can be written there, as a sentence. */
  readonly xmlObstacle?: string;
}

export interface Writer {
  /**
   * Makes the paper declare exactly these concepts in these schemes, in the dialect's own syntax and
   * place. Every declaration of those schemes is replaced, or removed; the others stay.
   */
  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[];
  /** Changes the given entries, and adds to the XML and `\ccsdesc` alike. Other entries keep their bytes. */
  revise(changes: readonly Change[]): Edit[];
}

/** The weights of the 2012 scheme, by the names that ACM's generator gives them. */
export const RELEVANCE: ReadonlyMap<number, string> = new Map([
  [500, "high"],
  [300, "medium"],
  [100, "low"],
]);

/** The weight of a 2012 concept that is given none. */
export const DEFAULT_WEIGHT = 100;

export interface Choice {
  readonly concept: Concept;
  /** 2012 only: 500, 300 or 100. */
  readonly weight?: number;
  /** 1998 only. */
  readonly descriptors?: readonly string[];
}

/** `add` alone adds, `remove` alone removes, and both replace in place. */
export interface Change {
  readonly remove?: Entry;
  readonly add?: Choice;
}

/** One block, or one run of commands of a kind: a `CCSXML` environment, its `\ccsdesc` lines. */
export interface Declaration {
  /** The scheme that its entries are written in, whatever the class wants. */
  readonly scheme: AcmScheme;
  /** `xml` is the `CCSXML` block; `printed` is any form that is meant for the page. */
  readonly form: "xml" | "printed";
  /** It has 2012 labels inside `\category`, which is for 1998 codes. `read` does not list them. */
  readonly in1998Command?: boolean;
  /** It is in a conditional that only TeX can evaluate, so it may be an alternative to another. */
  readonly conditional?: boolean;
  /** A template's example where the author does not see it. The paper does not declare these. */
  readonly hiddenSample?: boolean;
  readonly span: Span;
  readonly entries: readonly Entry[];
}

/** One concept or term as it was written. */
export interface Entry {
  readonly span: Span;
  /** The concept that it names, by id or else by label in any case; undefined if there is none. */
  readonly concept: Concept | undefined;
  /** The id or code as written, where the form has one. */
  readonly id?: Written;
  /** The labels as written, outermost first, as plain text. */
  readonly labels: readonly Written[];
  readonly weight?: Written;
  readonly descriptors: readonly Written[];
}

export interface Written {
  readonly text: string;
  readonly span: Span;
}

export interface Defect {
  readonly code: "malformed-xml" | "breaks-build" | "not-printed";
  /** What is wrong, and what to do. */
  readonly message: string;
  readonly span: Span;
  readonly repair?: {
    readonly title: string;
    readonly edits: readonly Edit[];
    /** What it does to the concepts, if anything. */
    readonly changes?: readonly Change[];
  };
}
