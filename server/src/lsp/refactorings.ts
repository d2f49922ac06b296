import { percent } from "../amounts.ts";
import { schemes } from "../node/shipped.ts";
import type { Span } from "../paper/files.ts";
import { RELEVANCE, type Choice, type Paper } from "../paper/paper.ts";
import { choiceOf, weightOf } from "../rules/claims.ts";
import type { Fix } from "../rules/finding.ts";
import { removal, revision } from "../rules/fixes.ts";
import { choicesOf, insertions } from "../rules/insertion.ts";
import type { Rankings } from "../rules/rule.ts";
import { nameOf } from "../rules/wording.ts";
import { isDeclarable, type Concept } from "../taxonomy/taxonomy.ts";
import { claimsAt, ownClaims, type Named } from "./concepts.ts";
import type { Opinions } from "./workspace/rankings.ts";
import type { OpenPaper } from "./workspace/papers.ts";

/** How many concepts a menu offers to add, or to narrow to. */
const OFFERED = 5;

/** Ways to change a declaration that has no fault, at a place in it or where it belongs. */
export function refactorings(
  open: OpenPaper,
  span: Span,
  rankings: Rankings,
  opinions: Opinions,
): Fix[] {
  const { paper } = open;
  const own = ownClaims(paper);
  if (own.length === 0) return insertions(paper, { schemes, rankings });
  const taken = new Set(own.map(({ concept }) => concept.key));
  const isFree = (concept: Concept): boolean => isDeclarable(concept) && !taken.has(concept.key);
  const [claim, another] = claimsAt(paper, span);
  const scheme = claim?.scheme ?? paper.dialect.scheme;
  const likelihood = rankings[scheme] ? opinions.likelihood(open, scheme) : () => 0;
  const additions = (rankings[scheme]?.suggestions ?? []).flatMap((suggestion) =>
    choicesOf([suggestion], scheme, schemes)
      .filter(({ concept }) => isFree(concept))
      .map((add) => ({
        add,
        title: `Add ${nameOf(add.concept)} (${percent(suggestion.probability)})`,
      })),
  );
  return [
    ...(claim && !another ? rewrites(paper, claim, isFree, likelihood) : []),
    ...additions
      .slice(0, OFFERED)
      .flatMap(({ title, add }) => revision(paper, title, "candidate", [{ add }])),
  ];
}

function rewrites(
  paper: Paper,
  { concept, entry, entries }: Named,
  isFree: (concept: Concept) => boolean,
  likelihood: (concept: Concept) => number,
): Fix[] {
  const replace = (title: string, add: Choice): Fix[] =>
    revision(
      paper,
      title,
      "candidate",
      entries.map((remove) => ({ remove, add })),
    );
  // Descriptors belong to their code, so only a weight moves along.
  const move = (verb: string, to: Concept): Fix[] =>
    replace(`${verb} to "${to.label}"`, { concept: to, weight: choiceOf(entry, to).weight });
  const weights = concept.scheme === "ccs2012" ? [...RELEVANCE] : [];
  return [
    ...weights
      .filter(([weight]) => weight !== weightOf(entry))
      .flatMap(([weight, name]) =>
        replace(`Set relevance to ${name} (${weight})`, { concept, weight }),
      ),
    ...concept.children
      .filter(isFree)
      .sort((a, b) => likelihood(b) - likelihood(a))
      .slice(0, OFFERED)
      .flatMap((child) => move("Narrow", child)),
    ...(concept.parent && isFree(concept.parent) ? move("Widen", concept.parent) : []),
    ...removal(paper, `Remove ${nameOf(concept)}`, "candidate", entries),
  ];
}
