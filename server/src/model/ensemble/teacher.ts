import { best } from "../math/best.ts";
import { dotByteRow } from "../math/dense.ts";
import { products } from "../math/lookup-table.ts";
import { addScaled, rowAt } from "../math/sparse.ts";
import type { Topics } from "../topics.ts";
import { bestOf, relative, type Advice, type Signals } from "./advice.ts";
import type { Knowledge } from "./knowledge.ts";
import { sharesOf } from "./meaning.ts";
import type { Reading } from "./reading.ts";

const VOTERS = 30;

export interface Neighbour {
  readonly paper: number;
  readonly likeness: number;
}

/** Knowledge, ready to be asked. */
export class Teacher {
  constructor(
    readonly knowledge: Knowledge,
    private readonly topics: Topics,
  ) {}

  /** For every topic, its share of belief among the `rivals`, by what the text means. */
  sharesAmong(rivals: readonly number[], { meaning }: Reading): Float32Array | undefined {
    const { meanings } = this.knowledge;
    if (!meanings || !meaning) return undefined;
    const among = sharesOf(rivals, meanings.biases, (topic) =>
      dotByteRow(meanings.directions, topic, meaning),
    );
    const shares = new Float32Array(this.topics.count);
    for (let at = 0; at < among.length; at++) shares[rivals[at]!] = among[at]!;
    return shares;
  }

  consult(text: Reading): Advice & { readonly neighbours: readonly Neighbour[] } {
    const { topics, knowledge } = this;
    const scores = products(knowledge.weights, text.whole);
    const own = scores.subarray(0, topics.count);
    const branch = scores.subarray(topics.count);

    const cosines = products(knowledge.papers, text.whole);
    const neighbours = best(cosines, VOTERS, 0).map((paper) => ({
      paper,
      likeness: cosines[paper]!,
    }));
    const turnout = neighbours.reduce((sum, { likeness }) => sum + likeness ** 2, 0);
    const votes = new Float32Array(topics.count);
    for (const { paper, likeness } of neighbours) {
      addScaled(votes, rowAt(knowledge.labels, paper), likeness ** 2 / turnout);
    }

    const lead = own.slice();
    for (let topic = 0; topic < lead.length; topic++) lead[topic]! += 0.5 * votes[topic]!;
    return {
      neighbours,
      lead,
      signals: (candidates) => ({
        "linear.own": (topic) => own[topic]!,
        "linear.relative": relative(own, candidates),
        "linear.branch": (topic) => (topics.hasBranch(topic) ? branch : own)[topic]!,
        "linear.parent": bestOf(branch, topics.parents),
        "linear.area": bestOf(branch, topics.areas),
        "votes.own": (topic) => Math.sqrt(votes[topic]!),
        "votes.parent": bestOf(topics.branchSums(votes), topics.parents),
        "votes.nearness": () => Math.sqrt(turnout),
        "prior.papers": (topic) => Math.log(knowledge.priors[topic]! + 1e-4),
        "prior.sources": (topic) => Math.log(knowledge.spreads[topic]! + 2e-3),
        ...this.#meaningSignals(candidates, text),
      }),
    };
  }

  #meaningSignals(candidates: readonly number[], text: Reading): Signals {
    const shares = this.sharesAmong(candidates, text);
    if (!shares) return {};
    const sums = this.topics.branchSums(shares);
    const inParent = bestOf(sums, this.topics.parents);
    const inArea = bestOf(sums, this.topics.areas);
    return {
      "meaning.log": (topic) => Math.log(shares[topic]! + 1e-6),
      "meaning.own": (topic) => Math.sqrt(shares[topic]!),
      "meaning.branch": (topic) => Math.sqrt(sums[topic]!),
      "meaning.parent": (topic) => Math.sqrt(inParent(topic)),
      "meaning.area": (topic) => Math.sqrt(inArea(topic)),
    };
  }
}
