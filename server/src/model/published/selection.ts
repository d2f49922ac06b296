import { proportions, sizesOf, type Question, type Table } from "./learners/learner.ts";

/** How many texts have a term, a class, both or neither. */
export type Contingency = Readonly<Record<"both" | "termAlone" | "classAlone" | "neither", number>>;

/** How much a term tells of one class. A term's merit is the sum over the classes. */
export type Merit = (texts: Contingency) => number;

/** In bits, of classes with these sizes. */
export function entropy(sizes: readonly number[]): number {
  return proportions(sizes).reduce((bits, p) => (p > 0 ? bits - p * Math.log2(p) : bits), 0);
}

export const informationGain: Merit = ({ both, termAlone, classAlone, neither }) => {
  const [having, lacking] = [both + termAlone, classAlone + neither];
  const left = having * entropy([both, termAlone]) + lacking * entropy([classAlone, neither]);
  return entropy([both + classAlone, termAlone + neither]) - left / (having + lacking);
};

export const chiSquared: Merit = ({ both, termAlone, classAlone, neither }) => {
  const [having, lacking] = [both + termAlone, classAlone + neither];
  const margins = having * lacking * (both + classAlone) * (termAlone + neither);
  return ((having + lacking) * (both * neither - termAlone * classAlone) ** 2) / (margins || 1);
};

export const documentFrequency: Merit = ({ both, termAlone }) => both + termAlone;

/** How many rows have each term. */
function spreadOf({ rows, width }: Table): Uint32Array {
  const spread = new Uint32Array(width);
  for (const { indexes } of rows) for (const term of indexes) spread[term]!++;
  return spread;
}

export function termsIn(table: Table): number[] {
  const spread = spreadOf(table);
  return [...spread.keys()].filter((term) => spread[term]! > 0);
}

/** The `count` terms of most merit, among those that the table uses. */
export function bestTerms(table: Table, question: Question, merit: Merit, count: number): number[] {
  const { rows, width } = table;
  const spread = spreadOf(table);
  const used = termsIn(table);
  const merits = new Float64Array(width);
  sizesOf(question).forEach((size, one) => {
    const members = rows.filter((_, at) => question.classes[at]!.includes(one));
    const inClass = spreadOf({ rows: members, width });
    for (const term of used) {
      const both = inClass[term]!;
      const termAlone = spread[term]! - both;
      const neither = rows.length - size - termAlone;
      merits[term]! += merit({ both, termAlone, classAlone: size - both, neither });
    }
  });
  return used.sort((a, b) => merits[b]! - merits[a]!).slice(0, count);
}
