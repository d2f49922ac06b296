import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** The package names itself, which finds its manual from the source and from a bundle alike. */
const REFERENCE = new URL(
  "docs/rules.md",
  pathToFileURL(createRequire(import.meta.url).resolve("ccs-lens/package.json")),
);

/** A rule's entry in the installed manual, which opens with no network. */
export function ruleLink(code: string): string {
  return `${REFERENCE.href}#${code}`;
}
