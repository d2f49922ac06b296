import { best } from "../best.ts";
import { softmax } from "../probability.ts";
import type { Topics } from "../topics.ts";
import type { Advice, Reading, Signals } from "./reading.ts";

/** The topics that are worth the ranker's time, with all that speaks for and against each. */
export interface Candidates {
  readonly topics: readonly number[];
  /** The signals' names, such as `authors.linear.own`. The first is the first guess. */
  readonly names: readonly string[];
  /** A row of signals for each candidate. */
  readonly rows: Float32Array;
  /** For every topic, a share of belief from a fixed blend of the advice. */
  readonly firstGuess: Float32Array;
}

const CANDIDATES = 80;
/** Keeps the logarithm finite for a topic that no word points to. */
const LEAST_LEAD = 0.02;

function blend(advice: readonly Advice[], count: number): Float32Array {
  const scores = new Float32Array(count);
  for (const { lead } of advice)
    for (let topic = 0; topic < count; topic++) scores[topic]! += lead[topic]!;
  const shares = advice.find((one) => one.shares)?.shares;
  for (let topic = 0; topic < count; topic++) {
    const lead = Math.log(Math.max(0, scores[topic]!) + LEAST_LEAD);
    scores[topic] = shares ? lead + 0.5 * Math.log(shares[topic]! + 1e-9) : 1.75 * lead;
  }
  return softmax(scores);
}

export function candidatesOf(
  advice: Readonly<Record<string, Advice>>,
  topics: Topics,
  text: Reading,
): Candidates {
  const firstGuess = blend(Object.values(advice), topics.count);
  const picked = best(firstGuess, CANDIDATES);
  const context: Signals = {
    guess: (topic) => Math.log(firstGuess[topic]! + 1e-9),
    "tree.depth": (topic) => topics.paths[topic]![0]!.depth,
    "tree.children": (topic) => Math.log1p(topics.paths[topic]![0]!.children.length),
    "text.length": () => Math.log1p(text.words),
    "text.head": () => Math.log1p(text.head.indexes.length),
  };
  const signals = Object.entries(context);
  for (const [source, one] of Object.entries(advice)) {
    for (const [name, signal] of Object.entries(one.signals(picked)))
      signals.push([`${source}.${name}`, signal]);
  }
  const rows = new Float32Array(picked.length * signals.length);
  signals.forEach(([, signal], column) => {
    for (let row = 0; row < picked.length; row++)
      rows[row * signals.length + column] = signal(picked[row]!);
  });
  return { topics: picked, names: signals.map(([name]) => name), rows, firstGuess };
}
