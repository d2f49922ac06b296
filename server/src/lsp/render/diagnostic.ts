import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from "vscode-languageserver";
import type { Finding } from "../../rules/finding.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { ruleLink } from "./rule-link.ts";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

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
