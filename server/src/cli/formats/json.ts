import type { Review } from "../../report/review.ts";
import { printJson } from "../terminal.ts";

export function paper({ id, findings }: Review): Promise<void> {
  return printJson({
    id,
    findings: findings.map((finding) => ({ ...finding, excerpt: undefined })),
  });
}
