import type { PlacedFinding, Review } from "../../report/review.ts";
import { printJson } from "../terminal.ts";

const brief = (finding: PlacedFinding): PlacedFinding => ({
  ...finding,
  fixes: finding.fixes.map(({ title, kind }) => ({ title, kind })),
  excerpt: undefined,
});

export function paper({ id, findings, silenced }: Review): Promise<void> {
  return printJson({ id, findings: findings.map(brief), silenced: silenced?.map(brief) });
}
