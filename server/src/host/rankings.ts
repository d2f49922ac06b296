import { declared } from "../paper/declared.ts";
import type { Paper } from "../paper/paper.ts";
import { rankingsWanted } from "../rules/check.ts";
import type { Rankings } from "../rules/rule.ts";
import { dismissedFor } from "./feedback.ts";
import { modelInForce } from "./models.ts";

/** What the rules want to know of a paper from the models in `folder`, or else the user's usual ones. */
export function rankingsFor(paper: Paper, folder: string | undefined): Rankings {
  const dismissed = dismissedFor(paper.uri);
  return Object.fromEntries(
    rankingsWanted(paper).map((scheme) => {
      const ids = declared(paper, scheme).map(({ concept }) => concept.id);
      return [scheme, modelInForce(scheme, folder).rank(paper, { declared: ids, dismissed })];
    }),
  );
}
