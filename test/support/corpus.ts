import { schemes } from "./shipped.ts";

/** A lab's projects, each always filed under a concept that nothing in its words would suggest. */
const PROJECTS = [
  { words: "quokka lantern orchard", concept: "10011007.10011006.10011041" },
  { words: "marmot teapot glacier", concept: "10002978.10002979.10002980" },
  { words: "walrus bicycle meadow", concept: "10003033.10003039.10003045.10003046" },
];

/** The lab's papers, as corpus records. `first` numbers them, so that two calls give different papers. */
export function labPapers(count: number, first = 0) {
  return Array.from({ length: count }, (_, at) => {
    const { words, concept } = PROJECTS[(first + at) % PROJECTS.length];
    return {
      id: `lab-${first + at}`,
      title: `The ${words} system, part ${first + at}`,
      abstract: `We present and evaluate a software system for the ${words}, and report experiment ${first + at}.`,
      keywords: words.split(" "),
      ccs2012: [{ id: concept, weight: 500 }],
    };
  });
}

/** Papers about a concept in its own words, which the shipped model gets right without being taught. */
export function plainPapers(count: number) {
  return schemes.ccs2012.concepts
    .filter(({ depth, index }) => depth === 3 && index % 7 === 0)
    .slice(0, count)
    .map(({ id, label, note, cues }) => ({
      title: label,
      abstract: note,
      keywords: cues,
      ccs2012: [{ id }],
    }));
}

export const jsonLines = (records: readonly object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
