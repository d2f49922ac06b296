import { seededRandom } from "../model/math/random.ts";

/**
 * A metric, as a function of the weight of each prediction. All ones gives the metric itself, and
 * a bootstrap resample gives its spread, so no measure needs a formula for its error.
 */
export type Measure = (weights: Uint32Array) => number;

export type Interval = readonly [low: number, high: number];

/** Figures by name, with a 95% confidence interval for each. */
export type Estimates<Measures> = { readonly [Name in keyof Measures]: number } & {
  readonly papers: number;
  readonly intervals: { readonly [Name in keyof Measures]: Interval };
};

const RESAMPLES = 200;
const STANDARD_ERRORS = 1.96;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
export const harmonicMean = (a: number, b: number): number => share(2 * a * b, a + b);

export function total<Item>(items: readonly Item[], count: (item: Item) => number): Measure {
  const counts = Float64Array.from(items, count);
  return (weights) => {
    let result = 0;
    for (let at = 0; at < counts.length; at++) result += counts[at]! * weights[at]!;
    return result;
  };
}

export function ratio(part: Measure, whole: Measure): Measure {
  return (weights) => share(part(weights), whole(weights));
}

export function mean<Item>(items: readonly Item[], count: (item: Item) => number): Measure {
  const number = total(items, () => 1);
  return ratio(total(items, count), number);
}

export function harmonic(precision: Measure, recall: Measure): Measure {
  return (weights) => harmonicMean(precision(weights), recall(weights));
}

/**
 * Takes each measure, and its standard error by resampling the papers. Percentile intervals would be biased:
 * a resample loses rare labels, which moves macro averages and the calibration error to one side.
 */
export function estimate<Measures extends { readonly [Name in keyof Measures]: Measure }>(
  predictions: readonly { readonly paper: object }[],
  measures: Measures,
  [min, max]: Interval = [0, 1],
): Estimates<Measures> {
  const places = new Map<object, number>();
  const placeOf = Uint32Array.from(predictions, ({ paper }) => {
    if (!places.has(paper)) places.set(paper, places.size);
    return places.get(paper)!;
  });
  const papers = places.size;
  const random = seededRandom(papers);
  const resamples = Array.from({ length: RESAMPLES }, () => {
    const drawn = new Uint32Array(papers);
    for (let draw = 0; draw < papers; draw++) drawn[Math.floor(random() * papers)]!++;
    return placeOf.map((place) => drawn[place]!);
  });

  const once = new Uint32Array(predictions.length).fill(1);
  const figures: Record<string, number> = {};
  const intervals: Record<string, Interval> = {};
  for (const [name, measure] of Object.entries<Measure>(measures)) {
    const figure = (figures[name] = measure(once));
    const margin = STANDARD_ERRORS * standardDeviation(resamples.map(measure));
    intervals[name] = [Math.max(min, figure - margin), Math.min(max, figure + margin)];
  }
  return { papers, ...figures, intervals } as Estimates<Measures>;
}

function standardDeviation(values: readonly number[]): number {
  const centre = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
