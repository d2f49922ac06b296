import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../../../package.json" with { type: "json" };
import type { PlacedFinding, Review } from "../../report/review.ts";
import { RULES } from "../../rules/rules.ts";
import { print } from "../terminal.ts";

const LEVELS = { error: "error", warning: "warning", information: "note", hint: "note" };

/** SARIF reads `[text](target)` in a message as a link, and a paper's words must stay text. */
const literal = (text: string): { text: string } => ({ text: text.replace(/\](?=\()/g, "] ") });

const uriFor = (path: string): string =>
  isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");

function result(finding: PlacedFinding, paper: string): object {
  const { code, severity, message, file, line, column, endLine, endColumn, concept } = finding;
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: code,
    ruleIndex: RULES.findIndex((rule) => rule.code === code),
    level: LEVELS[severity],
    message: literal(message),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriFor(file) }, region } }],
    properties: { paper, concept },
  };
}

export function all(reviews: readonly Review[], unread: readonly string[]): Promise<void> {
  const rules = RULES.map(({ code, severity, summary, explanation }) => ({
    id: code,
    shortDescription: { text: summary },
    fullDescription: { text: explanation },
    help: { text: explanation },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    invocations: [
      {
        executionSuccessful: unread.length === 0,
        toolExecutionNotifications: unread.map((text) => ({
          level: "error",
          message: literal(text),
        })),
      },
    ],
    columnKind: "utf16CodeUnits",
    results: reviews.flatMap(({ id, findings }) => findings.map((finding) => result(finding, id))),
  };
  const $schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  return print(JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2));
}
