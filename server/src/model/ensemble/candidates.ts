import { best, roughlyBest } from "../math/best.ts";
import type { Topics } from "../topics.ts";
import type { Advice, Signals } from "./advice.ts";
import type { Reading } from "./reading.ts";
import type { Teacher } from "./teacher.ts";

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
/** Meanings cost most, so only this many topics get one; all of them, if a few words are all there is. */
const SHORTLIST = 300;
const FEW_WORDS = 40;
/** These leave a chance to a topic that nothing points to. */
const LEAST_LEAD = 0.02;
const LEAST_SHARE = 1e-6;

/** The sum of the leads. A `guide` weighs the best of them again, by what the text means. */
export function firstGuessOf(
  advice: readonly Advice[],
  text: Reading,
  guide: Teacher | undefined,
): Float32Array {
  const leads = new Float32Array(advice[0]!.lead.length);
  for (const { lead } of advice) {
    for (let topic = 0; topic < leads.length; topic++) leads[topic]! += lead[topic]!;
  }
  for (let topic = 0; topic < leads.length; topic++)
    leads[topic] = Math.max(0, leads[topic]!) + LEAST_LEAD;
  const shortlist = text.words < FEW_WORDS ? leads.length : SHORTLIST;
  const shares = guide?.sharesAmong(roughlyBest(leads, shortlist), text);
  let total = 0;
  for (let topic = 0; topic < leads.length; topic++) {
    total += leads[topic]! *= shares ? Math.sqrt(shares[topic]! + LEAST_SHARE) : leads[topic]!;
  }
  for (let topic = 0; topic < leads.length; topic++) leads[topic]! /= total;
  return leads;
}

export function candidatesOf(
  advice: Readonly<Record<string, Advice>>,
  topics: Topics,
  text: Reading,
  firstGuess: Float32Array,
): Candidates {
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
