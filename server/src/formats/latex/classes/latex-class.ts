import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Defect, Dialect } from "../../../paper/paper.ts";
import type { Document } from "../syntax/document.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import type { Form, Statement } from "../forms/form.ts";
import { XML } from "../forms/xml.ts";
import type { Place } from "../write/place.ts";

/** What `\documentclass` says, and the class's source if it lies in the project. */
export interface ClassUse {
  readonly name: string;
  readonly options: ReadonlySet<string>;
  readonly source: string | undefined;
  readonly document: Document;
}

/** How a family of classes takes CCS concepts. */
export interface LatexClass extends Pick<Dialect, "scheme" | "requires"> {
  /** What a declaration of each scheme is made of, in order. It prints no other scheme. */
  readonly writes: Partial<Record<AcmScheme, readonly Form[]>>;
  /** Other forms that it takes. */
  readonly reads?: readonly Form[];
  /** Forms that it takes and never prints. */
  readonly ignores?: readonly Form[];
  /** Forms of its earlier versions, which it no longer accepts. */
  readonly rejects?: readonly Form[];
  readonly needsXml?: boolean;
  /** It takes `CCSXML`, and does not ask for it. */
  readonly optionalXml?: boolean;
  /** Where a new declaration goes. */
  readonly place: (document: Document) => Place | undefined;
  /** The command that prints the concepts, which must come before it. Without one they print in place. */
  readonly printer?: "maketitle" | "end{abstract}";
  /** The command that the author must write after the 2012 concepts, to have them printed. */
  readonly printCommand?: string;
  /** It takes the abstract as an argument, in which `CCSXML` cannot work. */
  readonly collectsAbstract?: boolean;
  /** Problems that only this class has. */
  readonly defects?: (statements: readonly Statement[]) => Defect[];
}

export function acceptedBy({ writes }: LatexClass): AcmScheme[] {
  return SCHEMES.filter((scheme) => writes[scheme]);
}

export function isDraft(options: ClassUse["options"]): boolean {
  return ["review", "anonymous", "nonacm", "authordraft"].some((option) => options.has(option));
}

/** Gives undefined for a class of another family. */
export type Family = (use: ClassUse) => LatexClass | undefined;

/**
 * Whether this copy of a class has the 2012 commands, which several gained under the same name and
 * version. Undefined if neither the class's source nor the paper tells.
 */
export function has2012({ source, document }: ClassUse): boolean | undefined {
  if (defines(source ?? "", "ccsdesc") || document.macros.has("ccsdesc")) return true;
  if (source !== undefined) return false;
  return document.first("ccsdesc") || document.first("begin{CCSXML}") ? true : undefined;
}

/** Whether the class's source has a command, and does not define it just to raise an error. */
export function defines(source: string, command: string): boolean {
  const error = new RegExp(
    String.raw`\\${command}\b[^\\]{0,40}\\(?:(?:Class|Package)Error|errmessage)`,
  );
  return new RegExp(String.raw`[\\{]${command}\b`).test(source) && !error.test(source);
}

/** A later version of a 1998 class, with the 2012 commands too. The paper's commands decide its scheme. */
export function with2012Commands(
  early: Pick<LatexClass, "writes" | "place" | "printer">,
  { document }: ClassUse,
): LatexClass {
  const has1998 = ["category", "CCScat", "CRcat"].some((name) => document.first(name));
  const scheme = has1998 && !document.first("ccsdesc") ? "ccs1998" : "ccs2012";
  const writes = { ccs2012: [XML, OLD_CCSDESC], ...early.writes };
  return { ...early, scheme, requires: [scheme], needsXml: true, writes };
}
