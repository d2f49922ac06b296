import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from "vscode-languageserver";
import { schemes } from "../../node/shipped.ts";
import { check } from "../../rules/check.ts";
import type { Finding } from "../../rules/finding.ts";
import type { Rankings } from "../../rules/rule.ts";
import { RULES } from "../../rules/rules.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { ruleLink } from "./rule-link.ts";

const OPINIONS_OFF = Object.fromEntries(
  RULES.filter(({ certain }) => !certain).map(({ code }) => [code, "off" as const]),
);

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function findingsOf({ paper, settings }: OpenPaper, rankings: Rankings = {}): Finding[] {
  const severities = { ...settings.severities, ...(settings.opinions ? {} : OPINIONS_OFF) };
  return check(paper, { schemes, rankings, severities });
}

export function toDiagnostic({ ranges }: OpenPaper, finding: Finding): Diagnostic {
  const { code, message, severity, span } = finding;
  return {
    source: "ccs-lens",
    code,
    codeDescription: { href: ruleLink(code) },
    severity: SEVERITIES[severity],
    message,
    range: ranges.range(span),
    tags: code === "redundant-concept" ? [DiagnosticTag.Unnecessary] : undefined,
  };
}
