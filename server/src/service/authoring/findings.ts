import { check } from "../../rules/check.ts";
import type { Finding } from "../../rules/finding.ts";
import type { Rankings } from "../../rules/rule.ts";
import { RULES } from "../../rules/rules.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import type { Draft } from "./draft.ts";
import type { ConceptRef } from "./types.ts";

const OPINIONS_OFF = Object.fromEntries(
  RULES.filter(({ certain }) => !certain).map(({ code }) => [code, "off" as const]),
);

/** Without rankings, only the certain findings. */
export function findings(host: Host, { paper, settings }: Draft, rankings?: Rankings): Finding[] {
  const severities = { ...settings.severities, ...(settings.opinions === false && OPINIONS_OFF) };
  return check(paper, { schemes: host.models.schemes, rankings, severities });
}

interface Dismissal {
  readonly title: string;
  readonly action: "keep" | "dismiss";
  readonly concept: ConceptRef;
}

/** The choice that hides one of the model's findings for this paper. A certain finding has none. */
export function dismissal(host: Host, finding: Finding, rankings: Rankings): Dismissal | undefined {
  const { schemes } = host.models;
  const { code, concept: named = "" } = finding;
  const scheme = SCHEMES.find((one) => rankings[one] && schemes[one].get(named));
  if (!scheme || !(code in OPINIONS_OFF)) return undefined;
  const { narrower } = rankings[scheme]?.assessments.find(({ id }) => id === named) ?? {};
  const id = code === "more-specific" && narrower ? narrower.id : named;
  const [concept, label] = [{ scheme, id }, schemes[scheme].get(id)?.label ?? id];
  return code === "unlikely-concept"
    ? { concept, action: "keep", title: `Keep "${label}" and stop asking` }
    : { concept, action: "dismiss", title: `Never suggest "${label}" for this paper` };
}
