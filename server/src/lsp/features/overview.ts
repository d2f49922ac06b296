import { schemes } from "../../node/shipped.ts";
import type { Assessment, Ranking, Suggestion } from "../../model/ranking.ts";
import type { Choice } from "../../paper/paper.ts";
import { choicesOf } from "../../rules/insertion.ts";
import { areRelated, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { MEDIUM, ownChoices, schemesOf, supportOf, toShown } from "../concepts.ts";
import { answering, type Feature, type Server } from "../feature.ts";
import { findConcepts } from "../find-concepts.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { Changed, Commands, Requests, type Overview, type Shown } from "../protocol.ts";

const MOST_FOUND = 25;

/** What a picker or a tree view shows. */
export const overview: Feature = (server) => {
  const { connection, client, papers, opinions } = server;
  connection.onRequest(
    Requests.overview,
    answering(async ({ uri, asked }) => {
      const open = await (asked ? papers.read(uri) : papers.find(uri));
      return open ? overviewOf(server, open) : null;
    }),
  );
  connection.onRequest(
    Requests.search,
    answering(async ({ uri, query }) => search(server, await papers.read(uri), query)),
  );
  connection.onRequest(Requests.children, ({ scheme, id }) => {
    const concepts = id === undefined ? schemes[scheme].areas : schemes[scheme].get(id)?.children;
    return (concepts ?? [])
      .filter(({ retired }) => !retired)
      .map((concept) => toShown({ concept }));
  });

  const announce = (): void => {
    client.inBackground(connection.sendNotification(Changed));
  };
  if (client.carriesOut(Commands.choose)) {
    opinions.onDidChange(announce);
    papers.onDidInvalidate(announce);
  }
  return {};
};

function assessed(choice: Choice, among: readonly (Assessment | Suggestion)[]): Shown {
  const by = among.find(({ id }) => id === choice.concept.id);
  return {
    ...toShown(choice),
    support: by && supportOf(by),
  };
}

export function overviewOf({ opinions }: Server, open: OpenPaper): Overview {
  const { paper } = open;
  const offered = schemesOf(paper);
  const rankings = new Map(offered.map((scheme) => [scheme, opinions.ranking(open, scheme)]));
  const assessments = [...rankings.values()].flatMap((ranking) => ranking.assessments);
  const own = ownChoices(paper);

  const suggestedIn = ([scheme, { suggestions }]: [AcmScheme, Ranking]): Shown[] =>
    suggestions.flatMap((suggestion) =>
      choicesOf([suggestion], scheme, schemes)
        .filter((choice) => !own.some(({ concept }) => concept.key === choice.concept.key))
        .map((choice) => ({
          ...assessed(choice, suggestions),
          // Ticked beside its own ancestor or descendant, it would be redundant.
          recommended:
            suggestion.recommended &&
            !own.some(({ concept }) => areRelated(concept, choice.concept)),
        })),
    );

  const { scheme } = paper.dialect;
  const { abstention, similar = [] } = rankings.get(scheme) ?? {};
  return {
    title: paper.title,
    schemes: offered,
    declared: own.map((choice) => assessed(choice, assessments)),
    suggested: [...rankings].flatMap(suggestedIn),
    abstention,
    similar: similar.map(({ title, link, labels }) => ({
      title,
      link,
      declared: labels
        .flatMap((id) => schemes[scheme].get(id) ?? [])
        .map((concept) => toShown({ concept })),
    })),
  };
}

function search({ opinions }: Server, open: OpenPaper, query: string): Shown[] {
  return schemesOf(open.paper).flatMap((scheme) => {
    const model = opinions.model(open, scheme);
    const most = scheme === "terms" ? 1 : MOST_FOUND;
    const found = findConcepts(model, opinions.likelihood(open, scheme), query, most);
    const assess = found.map(({ concept }) => concept.id);
    const { assessments } = model.rank(open.paper, { top: 1, assess });
    const weight = scheme === "ccs2012" ? MEDIUM : undefined;
    return found.map((choice) => assessed({ ...choice, weight }, assessments));
  });
}
