import { best } from "../best.ts";
import { fromBytes, toBytes, type ByteRows } from "../dense.ts";
import { LinearLearner } from "../linear.ts";
import { lookupTable, products, pruned, type LookupTable } from "../lookup-table.ts";
import { addScaled, rowAt, rowsOf, type SparseRows, type SparseVector } from "../sparse.ts";
import type { Topics } from "../topics.ts";
import { DIMENSIONS } from "../word-vectors.ts";
import { anneal, learnFrom, sharesOf, type Meanings } from "./meaning.ts";
import { bestOf, relative, type Advice, type Reading, type Signals } from "./reading.ts";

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
  readonly thorough: boolean;
}

/** These three bound a model's size and the time of one answer, however large the corpus. */
const MOST_WEIGHTS = +(process.env.MW ?? 700_000);
export const MOST_NEIGHBOURS = 12_000;
const TERMS_PER_NEIGHBOUR = +(process.env.TN ?? 60);
const VOTERS = 30;
const RIVALS = 40;

function learnWeights(
  studies: readonly Study[],
  { topics, terms, random }: Classroom,
): LookupTable {
  const members = Array.from({ length: 2 * topics.count }, () => new Map<number, number>());
  studies.forEach(({ labels }, paper) => {
    labels.indexes.forEach((topic, at) => {
      members[topic]!.set(paper, labels.values[at]!);
      for (const above of topics.lineages[topic]!) {
        const branch = members[topics.count + above]!;
        if (hasBranch(topics, above))
          branch.set(paper, Math.min(1, (branch.get(paper) ?? 0) + labels.values[at]!));
      }
    });
  });

  const learner = new LinearLearner(
    studies.map(({ text }) => text.whole),
    terms,
    random,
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

const hasBranch = (topics: Topics, topic: number): boolean =>
  topics.paths[topic]![0]!.children.length > 0;

function learnMeanings(
  studies: readonly Study[],
  weights: LookupTable,
  room: Classroom,
): Knowledge["meanings"] {
  const { topics, random, thorough } = room;
  if (!room.meanings) return undefined;
  const meanings = structuredClone(room.meanings);
  const everyTopic = [...topics.paths.keys()];
  const contests = studies.map(({ text, labels }) => {
    const likely = (): number[] =>
      best(products(weights, text.whole).subarray(0, topics.count), RIVALS);
    const rivals = thorough ? everyTopic : [...new Set([...labels.indexes, ...likely()])];
    return { meaning: text.meaning!, labels, rivals };
  });
  anneal(contests, 3, random, (contest, pace) => {
    learnFrom(
      meanings,
      contest,
      (thorough ? +(process.env.R1 ?? 0.02) : +(process.env.R2 ?? 0.015)) * pace,
    );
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

export interface Neighbour {
  readonly paper: number;
  readonly likeness: number;
}

/** Knowledge, ready to be asked. */
export class Teacher {
  readonly meanings: Meanings | undefined;
  readonly #everyTopic: readonly number[];

  constructor(
    readonly knowledge: Knowledge,
    private readonly topics: Topics,
    private readonly thorough: boolean,
  ) {
    const { meanings } = knowledge;
    this.meanings = meanings && {
      directions: fromBytes(meanings.directions),
      biases: meanings.biases,
    };
    this.#everyTopic = [...topics.paths.keys()];
  }

  consult(text: Reading): Advice & { readonly neighbours: readonly Neighbour[] } {
    const { topics, meanings, knowledge } = this;
    const scores = products(knowledge.weights, text.whole);
    const [own, branch] = [scores.subarray(0, topics.count), scores.subarray(topics.count)];
    const likeness = products(knowledge.papers, text.whole);
    const neighbours = best(likeness, VOTERS, 0).map((paper) => ({
      paper,
      likeness: likeness[paper]!,
    }));
    const votes = new Float32Array(topics.count);
    const turnout = neighbours.reduce((sum, neighbour) => sum + neighbour.likeness ** 2, 0);
    for (const { paper, likeness } of neighbours)
      addScaled(votes, rowAt(knowledge.labels, paper), likeness ** 2 / turnout);
    const shares =
      this.thorough && meanings && text.meaning
        ? sharesOf(meanings, text.meaning, this.#everyTopic)
        : undefined;

    const meaningSignals = (candidates: readonly number[]): Signals => {
      if (!meanings || !text.meaning) return {};
      const all = shares ?? new Float32Array(topics.count);
      if (!shares)
        sharesOf(meanings, text.meaning, candidates).forEach(
          (share, at) => (all[candidates[at]!] = share),
        );
      const logs = topics.branchSums(all).map((sum) => Math.sqrt(sum));
      return {
        "meaning.own": (topic) => Math.log(all[topic]! + 1e-6),
        "meaning.root": (topic) => Math.sqrt(all[topic]!),
        "meaning.branch": (topic) => logs[topic]!,
        "meaning.parent": bestOf(logs, topics.parents),
        "meaning.area": bestOf(logs, topics.areas),
      };
    };
    return {
      neighbours,
      shares,
      lead: own.map((score, topic) => score + 0.5 * votes[topic]!),
      signals: (candidates) => ({
        "linear.own": (topic) => own[topic]!,
        "linear.relative": relative(own, candidates),
        "linear.branch": (topic) => (hasBranch(topics, topic) ? branch : own)[topic]!,
        "linear.parent": bestOf(branch, topics.parents),
        "linear.area": bestOf(branch, topics.areas),
        "votes.own": (topic) => Math.sqrt(votes[topic]!),
        "votes.parent": bestOf(topics.branchSums(votes), topics.parents),
        "votes.nearness": () => Math.sqrt(turnout),
        "prior.papers": (topic) => Math.log(knowledge.priors[topic]! + 1e-4),
        "prior.sources": (topic) => Math.log(knowledge.spreads[topic]! + 2e-3),
        ...meaningSignals(candidates),
      }),
    };
  }
}
