// Generates docs/rules.md from the rules. `npx tsx scripts/rule-reference.ts` rewrites the page.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import { MOST_ENTRIES_TO_FIX, MOST_FINDINGS_A_RULE } from "../server/src/rules/check.ts";
import { MOST_FIXES } from "../server/src/rules/fix-all.ts";
import type { Rule } from "../server/src/rules/rule.ts";
import { RULES } from "../server/src/rules/rules.ts";

const FENCE = "```";

const INTRODUCTION = `<!-- Generated from server/src/rules by \`npx tsx scripts/rule-reference.ts\`. Edit the rules, not this page. -->

# Rules

The editor and \`ccs-lens check\` report the same findings. A **check** follows from the CCS and the class, and is certain. An **opinion** comes from the model, and its fix is applied only if you choose it.`;

const USAGE = `## Fixes

\`ccs-lens fix\` and the editor's Fix All apply the certain fixes, and a second run changes nothing.
Where there are several candidates, or a fix would remove a concept that you wrote, you choose: with a quick fix, or with the command that \`check\` shows.
A finding in a PDF or a corpus record cannot be fixed in place.

Every edit, from any command or editor, is tried in memory first. It is made only if the paper then has exactly the intended concepts, and the same title, abstract, keywords and comments.
Otherwise nothing is written, and you are told why.

## Silencing and severities

A comment anywhere in the paper silences the rules that it names, or all of them if it names none:

${FENCE}latex
% ccs-lens-disable root-only, unlikely-concept -- an optional reason
${FENCE}

${FENCE}markdown
<!-- ccs-lens-disable missing-ccs -->
${FENCE}

A \`#\` comment in YAML and a \`%\` comment in MyST work too. To change a rule's severity, use the [project settings](command-line.md#project-settings).
A [chair's report](reviewing.md#whose-settings-count) ignores a submission's comments and settings.

A draft is a paper with an option such as \`review\` or \`anonymous\`. Some rules are only information there, unless you have set their severity.

## Limits

A rule reports at most ${MOST_FINDINGS_A_RULE} findings per paper, and one run applies at most ${MOST_FIXES} fixes to it.
A paper with more than ${MOST_ENTRIES_TO_FIX} entries, counting the XML and \`\\ccsdesc\` separately, gets findings but no fixes to its entries.`;

const severityOf = ({ severity, relaxedInDraft }: Rule): string =>
  relaxedInDraft ? `${severity}; information in a draft` : severity;

const summaryOf = ({ summary }: Rule): string => summary.replace(/\\\w+|CCSXML/g, "`$&`");

function row(rule: Rule): string {
  const kind = rule.certain ? "check" : "opinion";
  return `| [\`${rule.code}\`](#${rule.code}) | ${summaryOf(rule)} | ${kind} | ${severityOf(rule)} |`;
}

function entry(rule: Rule): string {
  const { code, explanation, howToFix, example } = rule;
  const shown =
    example && `${FENCE}latex\n% ${example.class ?? "acmart"}\n${example.latex}\n${FENCE}`;
  return [`### ${code}`, summaryOf(rule), explanation, shown ?? [], `**Fix.** ${howToFix}`]
    .flat()
    .join("\n\n");
}

export function ruleReference(): Promise<string> {
  const rules = RULES.toSorted(
    (a, b) => Number(b.certain) - Number(a.certain) || a.code.localeCompare(b.code),
  );
  const sections = [
    INTRODUCTION,
    ["| Code | Means | Kind | Severity |", "|---|---|---|---|", ...rules.map(row)].join("\n"),
    USAGE,
    "## Checks",
    ...rules.filter(({ certain }) => certain).map(entry),
    "## Opinions",
    ...rules.filter(({ certain }) => !certain).map(entry),
  ];
  return format(sections.join("\n\n"), { parser: "markdown" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL("../docs/rules.md", import.meta.url), await ruleReference());
}
