import { recommendedFirst } from "../../model/ranking.ts";
import { choicesOf, whyNoInsertion } from "../../rules/insertion.ts";
import type { Rankings } from "../../rules/rule.ts";
import { areRelated, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { chosenConcepts, ownChoices, schemesOf, toItem } from "./concepts.ts";
import { rankings, type Draft } from "./draft.ts";
import type { ConceptItem, Overview } from "./types.ts";

/** What the paper declares, beside what the model suggests. It runs the model unless given rankings. */
export function overview(
  host: Host,
  draft: Draft,
  ranked: Rankings = rankings(host, draft, schemesOf(draft.paper)),
): Overview {
  const { paper } = draft;
  const { schemes } = host.models;
  const own = ownChoices(host, draft, ranked);
  const abstention = whyNoInsertion(paper, ranked);
  const assessments = Object.values(ranked).flatMap((ranking) => ranking.assessments);
  const suggestedIn = (scheme: AcmScheme): ConceptItem[] =>
    (ranked[scheme]?.suggestions ?? []).flatMap((suggestion) =>
      choicesOf([suggestion], scheme, schemes)
        .filter((choice) => !own.some(({ concept }) => concept.key === choice.concept.key))
        .map((choice) => ({
          ...toItem(choice, [suggestion]),
          // Beside its own ancestor or descendant, it would be redundant.
          recommended:
            suggestion.recommended &&
            !abstention &&
            !own.some(({ concept }) => areRelated(concept, choice.concept)),
        })),
    );

  const kept = chosenConcepts(host, draft, "accepted");
  const { scheme } = paper.dialect;
  const { similar = [] } = ranked[scheme] ?? {};
  return {
    title: paper.title,
    schemes: schemesOf(paper),
    declared: own.map((choice) => ({
      ...toItem(choice, assessments),
      kept: kept.includes(choice.concept) || undefined,
    })),
    suggested: schemesOf(paper).flatMap((one) => recommendedFirst(suggestedIn(one))),
    dismissed: chosenConcepts(host, draft, "rejected")
      .filter((concept) => !own.some((choice) => choice.concept === concept))
      .map((concept) => toItem({ concept })),
    abstention,
    similar: similar.map(({ title, link, labels }) => ({
      title,
      link,
      declared: labels
        .flatMap((id) => schemes[scheme].get(id) ?? [])
        .map((concept) => toItem({ concept })),
    })),
  };
}

/** One level of a scheme's tree. Without an id, the areas. */
export function childConcepts({ models }: Host, scheme: AcmScheme, id?: string): ConceptItem[] {
  const taxonomy = models.schemes[scheme];
  const concepts = id === undefined ? taxonomy.areas : (taxonomy.get(id)?.children ?? []);
  return concepts.filter(({ retired }) => !retired).map((concept) => toItem({ concept }));
}
