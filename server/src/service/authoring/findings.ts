import type { Edit } from "../../paper/edit.ts";
import { guard } from "../../paper/guard.ts";
import type { EditPlan } from "../../paper/plan.ts";
import { check } from "../../rules/check.ts";
import type { Finding } from "../../rules/finding.ts";
import { fixAll } from "../../rules/fix-all.ts";
import type { Rankings } from "../../rules/rule.ts";
import { RULES } from "../../rules/rules.ts";
import { SCHEMES, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { chosenConcepts, ownChoices, toRef } from "./concepts.ts";
import type { Draft } from "./draft.ts";
import type { ConceptRef } from "./types.ts";

const MODEL_RULES_OFF = Object.fromEntries(
  RULES.filter(({ certain }) => !certain).map(({ code }) => [code, "off" as const]),
);

/** Without rankings, only the certain findings. */
export function findings(host: Host, { paper, settings }: Draft, rankings?: Rankings): Finding[] {
  const severities = {
    ...settings.severities,
    ...(settings.opinions === false && MODEL_RULES_OFF),
  };
  return check(paper, {
    schemes: host.models.schemes,
    rankings,
    severities,
    require: settings.require,
  });
}

/** The edits that passed the guard and, if any did not, a message that says why. */
export interface CheckedEdits {
  readonly edits: readonly Edit[];
  readonly refusal?: string;
}

/** A finding's fix or a refactoring may be applied only in this form. */
export async function checkEdits(_: Host, draft: Draft, plan: EditPlan): Promise<CheckedEdits> {
  const { refusal } = await guard(draft.paper, plan, draft.reread);
  return refusal ? { edits: [], refusal: `Nothing was changed. ${refusal}` } : plan;
}

/** Every certain fix at once. */
export async function certainFixes({ models }: Host, draft: Draft): Promise<CheckedEdits> {
  const options = { schemes: models.schemes, severities: draft.settings.severities };
  const { edits, refused } = await fixAll(draft.paper, draft.reread, options);
  const skipped = refused.map(({ title, reason }) => `"${title}" was skipped. ${reason}`);
  return { edits, refusal: skipped[0] };
}

/** A choice that is remembered for one paper, or the taking back of one. */
export interface ChoiceOffer {
  readonly title: string;
  readonly action: "keep" | "dismiss" | "forget";
  readonly concept: ConceptRef;
}

/** The choice that hides one of the model's findings for this paper. A certain finding has none. */
export function dismissal(
  host: Host,
  finding: Finding,
  rankings: Rankings,
): ChoiceOffer | undefined {
  const { schemes } = host.models;
  const { code, concept: named = "" } = finding;
  const scheme = SCHEMES.find((one) => rankings[one] && schemes[one].get(named));
  if (!scheme || !(code in MODEL_RULES_OFF)) return undefined;
  const { narrower } = rankings[scheme]?.assessments.find(({ id }) => id === named) ?? {};
  const id = code === "more-specific" && narrower ? narrower.id : named;
  const [concept, label] = [{ scheme, id }, schemes[scheme].get(id)?.label ?? id];
  return code === "unlikely-concept"
    ? { concept, action: "keep", title: `Keep "${label}" and stop asking` }
    : { concept, action: "dismiss", title: `Never suggest "${label}" for this paper` };
}

/** One offer for each choice that holds for this paper, which takes it back. */
export function retractions(host: Host, draft: Draft, rankings: Rankings): ChoiceOffer[] {
  const declared = ownChoices(host, draft, rankings).map(({ concept }) => concept);
  const offer = (concept: Concept, title: string): ChoiceOffer => ({
    title,
    action: "forget",
    concept: toRef({ concept }),
  });
  return [
    ...chosenConcepts(host, draft, "accepted")
      .filter((concept) => declared.includes(concept))
      .map((concept) => offer(concept, `Ask about "${concept.label}" again`)),
    ...chosenConcepts(host, draft, "rejected")
      .filter((concept) => !declared.includes(concept))
      .map((concept) => offer(concept, `Suggest "${concept.label}" again for this paper`)),
  ];
}
