import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_FOLDER } from "../../node/shipped.ts";

const REFERENCE = join(PACKAGE_FOLDER, "docs", "rules.md");

let lines: string[] | undefined;

/**
 * A rule's entry in the installed manual, which opens with no network. An editor opens the page as
 * text, where it can go to a line but not to a heading, so the fragment starts with the line.
 */
export function ruleLink(code: string): string {
  lines ??= readFileSync(REFERENCE, "utf8").split(/\r?\n/);
  return `${pathToFileURL(REFERENCE).href}#L${lines.indexOf(`### ${code}`) + 1}-${code}`;
}
