import { proportions, sizesOf, type Task, type Matrix } from "./task.ts";

/** How many texts have a term, a class, both or neither. */
export type Contingency = Readonly<Record<"both" | "termAlone" | "classAlone" | "neither", number>>;

/** How informative a term is for one class. Feature selection sums it over the classes. */
export type TermScore = (texts: Contingency) => number;

/** In bits, of classes with these sizes. */
export function entropy(sizes: readonly number[]): number {
  return proportions(sizes).reduce((bits, p) => (p > 0 ? bits - p * Math.log2(p) : bits), 0);
}

export const informationGain: TermScore = ({ both, termAlone, classAlone, neither }) => {
  const [having, lacking] = [both + termAlone, classAlone + neither];
  const left = having * entropy([both, termAlone]) + lacking * entropy([classAlone, neither]);
  return entropy([both + classAlone, termAlone + neither]) - left / (having + lacking);
};

export const chiSquared: TermScore = ({ both, termAlone, classAlone, neither }) => {
  const [having, lacking] = [both + termAlone, classAlone + neither];
  const margins = having * lacking * (both + classAlone) * (termAlone + neither);
  return ((having + lacking) * (both * neither - termAlone * classAlone) ** 2) / (margins || 1);
};

export const documentFrequency: TermScore = ({ both, termAlone }) => both + termAlone;

/** How many rows have each term. */
function documentFrequencies({ rows, width }: Matrix): Uint32Array {
  const df = new Uint32Array(width);
  for (const { indexes } of rows) for (const term of indexes) df[term]!++;
  return df;
}

export function termsIn(matrix: Matrix): number[] {
  const df = documentFrequencies(matrix);
  return [...df.keys()].filter((term) => df[term]! > 0);
}

/** The `count` terms with the highest scores, among those that the matrix uses. */
export function bestTerms(matrix: Matrix, task: Task, score: TermScore, count: number): number[] {
  const { rows, width } = matrix;
  const df = documentFrequencies(matrix);
  const used = termsIn(matrix);
  const scores = new Float64Array(width);
  sizesOf(task).forEach((size, cls) => {
    const members = rows.filter((_, at) => task.classes[at]!.includes(cls));
    const inClass = documentFrequencies({ rows: members, width });
    for (const term of used) {
      const both = inClass[term]!;
      const termAlone = df[term]! - both;
      const neither = rows.length - size - termAlone;
      scores[term]! += score({ both, termAlone, classAlone: size - both, neither });
    }
  });
  return used.sort((a, b) => scores[b]! - scores[a]!).slice(0, count);
}
