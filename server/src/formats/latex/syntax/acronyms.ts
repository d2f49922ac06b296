import type { Span } from "../../../paper/files.ts";
import { latexIn, type Cursor } from "./cursor.ts";

/** From the packages acronym, acro and glossaries. Both are LaTeX. A glossary entry's two forms are equal. */
export interface Acronym {
  readonly short: string;
  readonly long: string;
}

export const DEFINES_ACRONYM =
  /^(?:newacronym|newabbreviation|acrodef|newacro|acro|DeclareAcronym|newglossaryentry)$/;
export const USES_ACRONYM = /^(?:[aA]c[slf]?p?|[gG]ls(?:pl)?|[aA]cr(?:short|long|full)(?:pl)?)$/;

/** The key and the acronym that a command defines, with the cursor on its arguments. */
export function acronymAt(command: string, cursor: Cursor): [string, Acronym] {
  const latex = (span?: Span): string | undefined =>
    span && latexIn(cursor.source, { ...span, end: Math.min(span.end, span.start + 500) });
  const key = latex(cursor.argument()) ?? "";
  const option = latex(cursor.option());
  const first = latex(cursor.group()) ?? "";
  const setting = (name: string): string =>
    new RegExp(`\\b${name}\\s*=\\s*([^,]*)`).exec(first)?.[1]?.trim() ?? "";
  if (command === "DeclareAcronym")
    return [key, { short: setting("short"), long: setting("long") }];
  if (command === "newglossaryentry") {
    const name = setting("text") || setting("name");
    return [key, { short: name, long: name }];
  }
  const long = /^new(?:abbreviation|acronym)$/.test(command) ? latex(cursor.group()) : undefined;
  return [key, long === undefined ? { short: option ?? key, long: first } : { short: first, long }];
}

/** What a command such as `\glspl` prints. A first use spells the acronym out. */
export function acronymText(command: string, acronym: Acronym, isFirst: boolean): string {
  const latex = formOf(command, acronym, isFirst);
  return /^[A-Z]/.test(command) ? latex.replace(/(?<=^\{?)[a-z]/, (it) => it.toUpperCase()) : latex;
}

function formOf(command: string, { short, long }: Acronym, isFirst: boolean): string {
  const plural = /pl?$/.test(command) ? "s" : "";
  if (short === long || /^ac(?:s|rshort)/i.test(command)) return short + plural;
  if (/^ac(?:l|rlong)/i.test(command)) return long + plural;
  return isFirst || /^ac(?:f|rfull)/i.test(command)
    ? `${long}${plural} (${short}${plural})`
    : short + plural;
}
