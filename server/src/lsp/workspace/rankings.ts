import { isDeepStrictEqual } from "node:util";
import { Emitter } from "vscode-languageserver";
import { watchModels } from "../../node/models/models.ts";
import {
  adaptedModel,
  declaredIds,
  rankingInput,
  rankWith,
  type RankingInput,
} from "../../service/rankings.ts";
import { shipped } from "../../node/shipped.ts";
import { ConceptProbabilities } from "../../model/concept-probabilities.ts";
import type { Model } from "../../model/model.ts";
import type { Ranking } from "../../model/ranking.ts";
import { rankingsWanted } from "../../rules/check.ts";
import type { Rankings } from "../../rules/rule.ts";
import type { Host } from "../../service/ports.ts";
import type { AcmScheme, Concept } from "../../taxonomy/taxonomy.ts";
import { canonical, type Buffers } from "./buffers.ts";
import type { Client } from "../client.ts";
import type { OpenPaper } from "./papers.ts";

const PAUSE_IN_TYPING_MS = 300;
/** More than a quick fix offers, for the picker and the view. */
const SUGGESTIONS = 8;

interface Opinion {
  readonly model: Model;
  readonly question: RankingInput;
  readonly ranking: Ranking;
  /** Of every concept, once something has asked. */
  beliefs?: ConceptProbabilities;
}

interface Standing {
  /** The open documents that lead to the paper. */
  readonly documents: Set<string>;
  readonly opinions: Map<AcmScheme, Opinion>;
  modelFolder?: string;
  timer?: NodeJS.Timeout;
}

/** What the model says of each open paper. It runs only when what it reads has changed. */
export class Opinions {
  readonly #byRoot = new Map<string, Standing>();
  readonly #changed = new Emitter<void>();
  /** Fires when `known` may give something new. */
  readonly onDidChange = this.#changed.event;

  constructor(
    private readonly host: Host,
    private readonly client: Client,
    private readonly buffers: Buffers,
  ) {
    buffers.onDidClose((document) => {
      for (const [root, { documents, timer }] of this.#byRoot) {
        documents.delete(canonical(document.uri));
        if (documents.size > 0) continue;
        clearTimeout(timer);
        this.#byRoot.delete(root);
      }
    });
    const folders = (): string[] => [...this.#byRoot.values()].flatMap((s) => s.modelFolder ?? []);
    watchModels(folders, this.reconsider);
  }

  /** For when a model or the feedback has changed. */
  readonly reconsider = (): void => {
    this.#changed.fire();
  };

  /** The last rankings, without waiting. They are brought up to date once the typing pauses. */
  known(open: OpenPaper): Rankings {
    const standing = this.#standing(open);
    clearTimeout(standing.timer);
    standing.timer = setTimeout(() => this.now(open), PAUSE_IN_TYPING_MS);
    // An opinion of older words may stay for a moment. One of other concepts would be wrong.
    const fitting = [...standing.opinions].filter(([scheme, { question }]) =>
      isDeepStrictEqual(question.declared, declaredIds(open.paper, scheme)),
    );
    return Object.fromEntries(fitting.map(([scheme, { ranking }]) => [scheme, ranking]));
  }

  /** The rankings that the rules want, up to date. If no model can be read, there are none. */
  now(open: OpenPaper): Rankings {
    try {
      const wanted = rankingsWanted(open.paper);
      return Object.fromEntries(wanted.map((scheme) => [scheme, this.ranking(open, scheme)]));
    } catch (error) {
      this.client.warn(error, "There will be no suggestions.");
      return {};
    }
  }

  ranking(open: OpenPaper, scheme: AcmScheme): Ranking {
    return this.#opinion(open, scheme).ranking;
  }

  /** Gives the probability of any concept of the scheme, for this paper. */
  likelihood(open: OpenPaper, scheme: AcmScheme): (concept: Concept) => number {
    const opinion = this.#opinion(open, scheme);
    const { taxonomy, classifier } = opinion.model;
    opinion.beliefs ??= new ConceptProbabilities(
      taxonomy,
      classifier.predict(opinion.question.text).probabilities,
    );
    return opinion.beliefs.of.bind(opinion.beliefs);
  }

  #opinion(open: OpenPaper, scheme: AcmScheme): Opinion {
    const { opinions } = this.#standing(open);
    const model = this.model(open, scheme);
    const question = rankingInput(open.paper, scheme, this.host.feedback.list());
    const last = opinions.get(scheme);
    if (last?.model === model && isDeepStrictEqual(last.question, question)) return last;

    const opinion = { model, question, ranking: rankWith(model, question, SUGGESTIONS) };
    opinions.set(scheme, opinion);
    this.client.connection.console.info(`Ranked ${open.paper.uri} in ${scheme}`);
    this.#changed.fire();
    return opinion;
  }

  model({ settings }: OpenPaper, scheme: AcmScheme): Model {
    try {
      return adaptedModel(this.host, scheme, settings.model);
    } catch (error) {
      const model = shipped.model(scheme);
      this.client.warn(error, "The shipped model is used meanwhile.");
      return model;
    }
  }

  #standing({ uri, paper, settings }: OpenPaper): Standing {
    const standing: Standing = this.#byRoot.get(paper.uri) ?? {
      documents: new Set(),
      opinions: new Map(),
    };
    standing.modelFolder = settings.model;
    if (this.buffers.get(uri)) {
      standing.documents.add(uri);
      this.#byRoot.set(paper.uri, standing);
    }
    return standing;
  }
}
