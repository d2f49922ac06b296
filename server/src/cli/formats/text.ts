import type { PlacedFinding, Review } from "../../report/review.ts";
import type { Severity } from "../../rules/finding.ts";
import { commandLine } from "../shell.ts";
import { escapeControls, oneLine, print, styled, type Style, type Text } from "../terminal.ts";

const STYLES: Record<Severity, Style> = {
  error: "red",
  warning: "yellow",
  information: "cyan",
  hint: "dim",
};
const FIX_LEADS = { certain: "fix", recommended: "fix --insert", candidate: "you could" };
const FIXES_SHOWN = 3;

function source({ excerpt, line, severity }: PlacedFinding, numbered: boolean): Text[] {
  if (!excerpt) return [];
  // The marker is measured against the line as it is shown.
  const [before = "", marked = "", after = ""] = excerpt.map((part) =>
    escapeControls(part).replaceAll("\t", "  "),
  );
  const gutter = (label: string): Text => styled("dim", `\n${label.padStart(6)} | `);
  const marker = " ".repeat(before.length) + "^".repeat(marked.length || 1);
  return [
    gutter(numbered ? String(line) : ""),
    before + marked + after,
    gutter(""),
    styled(STYLES[severity], marker),
  ];
}

function remedies({ fixes }: PlacedFinding, path: string): Text[] {
  const automatic = fixes.find(({ kind }) => kind !== "candidate");
  return (automatic ? [automatic] : fixes.slice(0, FIXES_SHOWN)).flatMap(
    ({ kind, title, command }) => [
      styled("dim", `\n       = ${FIX_LEADS[kind]}: `),
      oneLine(title),
      styled("cyan", command ? `\n           ${oneLine(commandLine(path, command))}` : ""),
    ],
  );
}

export async function paper(review: Review): Promise<void> {
  for (const finding of review.findings) {
    const { file, line, column, severity, code, message } = finding;
    const numbered = review.origin !== "document";
    const within = numbered ? `:${line}:${column}` : "";
    const place = review.origin === "record" ? `${file}:${line} (${review.id})` : file + within;
    await print(
      styled("bold", `${oneLine(place)}: `),
      styled(STYLES[severity], severity),
      `: ${oneLine(message)} `,
      styled("dim", `[${code}]`),
      ...source(finding, numbered),
      ...remedies(finding, review.id),
      "\n",
    );
  }
}
