import { best } from "../math/best.ts";
import { toBytes, type ByteRows } from "../math/dense.ts";
import { LinearLearner } from "../math/linear.ts";
import { lookupTable, products, pruned, type LookupTable } from "../math/lookup-table.ts";
import { anneal } from "../math/random.ts";
import { addScaled, rowsOf, type SparseRows, type SparseVector } from "../math/sparse.ts";
import type { Topics } from "../topics.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";
import type { Effort } from "./effort.ts";
import { learnFrom, type Meanings } from "./meaning.ts";
import type { Reading } from "./reading.ts";

/** A labelled paper, read. */
export interface Study {
  readonly text: Reading;
  /** Its topics, each with a strength of at most one. */
  readonly labels: SparseVector;
  readonly source: string | undefined;
}

/** What one body of labelled papers teaches: the authors' own, or the model-labelled ones. */
export type Knowledge = {
  /** Ridge weights for each topic, and then for each topic's whole branch. */
  readonly weights: LookupTable;
  /** The first `MOST_NEIGHBOURS` papers, and their labels. */
  readonly papers: LookupTable;
  readonly labels: SparseRows;
  /** For each topic, the share of the papers, and of their sources, that declare it. */
  readonly priors: Float32Array;
  readonly spreads: Float32Array;
  readonly meanings?: { readonly directions: ByteRows; readonly biases: Float32Array };
};

export interface Classroom {
  readonly topics: Topics;
  readonly terms: number;
  readonly random: () => number;
  /** Where the topics' meanings start, if there are word vectors. */
  readonly meanings: Meanings | undefined;
  /** Whether every topic competes for each paper's meaning, and not only its likely ones. It is slow. */
  readonly openContest: boolean;
  readonly effort: Effort;
}

/** These three bound a model's size and the time of one answer, however large the corpus. */
const MOST_WEIGHTS = 500_000;
export const MOST_NEIGHBOURS = 12_000;
const TERMS_PER_NEIGHBOUR = 50;
const RIVALS = 40;

function learnWeights(
  studies: readonly Study[],
  { topics, terms, random, effort }: Classroom,
): LookupTable {
  const members = Array.from({ length: 2 * topics.count }, () => new Map<number, number>());
  studies.forEach(({ labels }, paper) => {
    labels.indexes.forEach((topic, at) => {
      members[topic]!.set(paper, labels.values[at]!);
      for (const above of topics.lineages[topic]!) {
        const branch = members[topics.count + above]!;
        if (topics.hasBranch(above))
          branch.set(paper, Math.min(1, (branch.get(paper) ?? 0) + labels.values[at]!));
      }
    });
  });

  const learner = new LinearLearner(
    studies.map(({ text }) => text.whole),
    terms,
    random,
    effort.linear,
  );
  // A topic with more papers has more to remember.
  const claim = (papers: ReadonlyMap<number, number>): number => Math.sqrt(papers.size);
  const claims = members.reduce((sum, papers) => sum + claim(papers), 0);
  const targets = new Float32Array(studies.length);
  const shortfall = (paper: number, score: number): number => targets[paper]! - score;
  const weights = members.map((papers) => {
    for (const [paper, strength] of papers) targets[paper] = strength;
    const fitted = learner.fit(
      { papers: [...papers.keys()], shortfall, curvature: 1 },
      (MOST_WEIGHTS * claim(papers)) / claims,
    );
    for (const paper of papers.keys()) targets[paper] = 0;
    return fitted;
  });
  return lookupTable(weights, terms);
}

function learnMeanings(
  studies: readonly Study[],
  weights: LookupTable,
  room: Classroom,
): Knowledge["meanings"] {
  const { topics, random, effort, openContest } = room;
  if (!room.meanings) return undefined;
  const meanings = structuredClone(room.meanings);
  const everyTopic = [...topics.paths.keys()];
  const contests = studies.map(({ text, labels }) => {
    const likely = (): number[] =>
      best(
        products(weights, pruned(text.whole, TERMS_PER_NEIGHBOUR)).subarray(0, topics.count),
        RIVALS,
      );
    const rivals = openContest ? everyTopic : [...new Set([...labels.indexes, ...likely()])];
    return { meaning: text.meaning!, labels, rivals };
  });
  anneal(contests, effort.meaning.passes, random, (contest, pace) => {
    learnFrom(meanings, contest, effort.meaning.rate * pace);
  });
  return { directions: toBytes(meanings.directions, DIMENSIONS), biases: meanings.biases };
}

export function learnKnowledge(studies: readonly Study[], room: Classroom): Knowledge {
  const { topics, terms } = room;
  const priors = new Float32Array(topics.count);
  const declarers = topics.paths.map(() => new Set<string | number>());
  studies.forEach(({ labels, source }, paper) => {
    addScaled(priors, labels, 1 / studies.length);
    for (const topic of labels.indexes) declarers[topic]!.add(source ?? paper);
  });
  const sources = new Set(studies.map(({ source }, paper) => source ?? paper)).size;
  const weights = learnWeights(studies, room);
  const neighbours = studies.slice(0, MOST_NEIGHBOURS);
  return {
    weights,
    papers: lookupTable(
      neighbours.map(({ text }) => pruned(text.whole, TERMS_PER_NEIGHBOUR)),
      terms,
    ),
    labels: rowsOf(neighbours.map(({ labels }) => labels)),
    priors,
    spreads: Float32Array.from(declarers, ({ size }) => size / (sources || 1)),
    meanings: learnMeanings(studies, weights, room),
  };
}
