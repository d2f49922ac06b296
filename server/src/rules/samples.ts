import { entriesOf } from "../paper/declared.ts";
import type { Entry, Paper } from "../paper/paper.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import type { AcmScheme, Concept } from "../taxonomy/taxonomy.ts";
import { labelsOf } from "./claims.ts";
import type { Rankings } from "./rule.ts";

/** A template's example that is made of real concepts, so that only the whole set identifies it. */
interface Sample {
  /** The concepts' own labels (2012), or their codes (1998). */
  readonly members: readonly string[];
  /** No paper has this mix by choice, so it counts even beside other concepts. */
  readonly unmistakable?: boolean;
  /** A sample of one code counts only in its own class. */
  readonly classes?: RegExp;
  /** Matches the code's descriptors, joined by commas. */
  readonly descriptor?: RegExp;
}

const SAMPLES: readonly Sample[] = [
  // acmart until 2023, and Quarto's ACM format
  {
    members: ["Embedded systems", "Redundancy", "Robotics", "Network reliability"],
    unmistakable: true,
  },
  // SIGPLAN's skeleton for acmart
  { members: ["General programming languages", "History of programming languages"] },
  // sigchi
  { members: ["Human computer interaction (HCI)", "Haptic devices", "User studies"] },
  { members: ["H.5.m"], classes: /^(sigchi|chi-ext|word)/ },
  // egpubl
  {
    members: ["Collision detection", "Sensors and actuators", "PCB design and layout"],
    unmistakable: true,
  },
  { members: ["I.3.3"], classes: /^egpubl/, descriptor: /line and curve generation/i },
  // Dagstuhl's series
  { members: ["General literature"], classes: /^(?:lipics|oasics|darts|lites|dagman)/ },
  { members: ["General literature", "General and reference"] },
  {
    members: [
      "General literature",
      "3D integrated circuits",
      "Software design engineering",
      "Network performance analysis",
    ],
    unmistakable: true,
  },
  { members: ["B.3.3", "C.1.2"], classes: /^dagman/ },
  { members: ["B.3.3", "B.5.1", "C.1.2", "D.1.3"], classes: /^dagrep/ },
  // The Programming Journal
  { members: ["Computing standards, RFCs and guidelines", "Publishing"] },
  // vgtc
  { members: ["Treemaps", "Visualization design and evaluation methods"] },
  // acm_proc_article-sp and sig-alternate
  { members: ["H.4", "D.2.8"] },
  // ACM's older Word template, for the 1998 scheme and for 2012
  { members: ["D.3.3"], descriptor: /abstract data types, polymorphism, control structures/i },
  {
    members: [
      "Database management system engines",
      "Massively parallel and high-performance simulations",
    ],
  },
];

const PLACEHOLDER =
  /do not use this code|generate the correct terms|replace ccsdesc macro|dummy classification|please refer to|^mandatory$|full list of ACM classifiers|^insert (?:your \w+ )?CCS (?:term|text) here|^this is just an example|^your general terms must be|^http\S+ please read the how to|^cr-number|^third-level$|^term ?\d$/i;

/** Whether an entry is a template's placeholder. */
export function isPlaceholder(entry: Entry): boolean {
  const texts = [entry.id?.text ?? "", ...labelsOf(entry)];
  return !entry.concept && texts.some((text) => PLACEHOLDER.test(text.trim()));
}

/** An entry whose author has written another label beside the sample's id is no longer the sample. */
function memberName({ concept, labels }: Entry): string | undefined {
  if (concept?.scheme !== "ccs2012") return concept?.id;
  const written = labels.at(-1)?.text ?? concept.label;
  return labelKey(written) === labelKey(concept.label) ? concept.label : undefined;
}

function matches(sample: Sample, entries: readonly Entry[], paper: Paper): Entry[] {
  const { members, unmistakable, classes, descriptor } = sample;
  const found = entries.filter(
    (entry) =>
      members.includes(memberName(entry) ?? "") &&
      (!descriptor || descriptor.test(entry.descriptors.map(({ text }) => text).join(", "))),
  );
  const whole = new Set(found.map(memberName)).size === members.length;
  const alone = found.length === entries.filter((entry) => !isPlaceholder(entry)).length;
  const inClass = !classes || paper.templateUnknown || classes.test(paper.class);
  return whole && (alone || unmistakable) && inClass ? found : [];
}

/** The author has never seen these, and so cannot have chosen to keep them. */
const hiddenEntries = ({ declarations }: Paper): Entry[] =>
  declarations.flatMap(({ hiddenSample, entries }) => (hiddenSample ? entries : []));

/** From this probability on, the model supports a concept. */
const SUPPORTED = 0.25;
/** Words are compared by this many letters, so that "robots" supports "Robotics". */
const STEM_LENGTH = 5;

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).map((word) => word.slice(0, STEM_LENGTH));

/** A concept of the sample that the paper's text supports. Then only the author may remove the sample. */
export function fittingConcept(
  sample: readonly Entry[],
  paper: Paper,
  rankings: Rankings = {},
): Concept | undefined {
  const stems = new Set(stemsOf([paper.title, paper.abstract, ...paper.keywords].join(" ")));
  const fits = ({ id, label, scheme }: Concept): boolean => {
    const ranking = rankings[scheme as AcmScheme];
    const used = stemsOf(label).map((stem) => stems.has(stem));
    // Without a model to ask, one word in common is reason enough to be careful.
    if (!ranking) return used.includes(true);
    const isLikely = [...ranking.suggestions, ...ranking.assessments].some(
      (it) => it.id === id && it.probability >= SUPPORTED,
    );
    return isLikely || !used.includes(false);
  };
  const hidden = hiddenEntries(paper);
  // A General Term fits a great many papers, and is no sign of a choice.
  return sample
    .filter((entry) => !hidden.includes(entry))
    .flatMap(({ concept }) => concept ?? [])
    .find((it) => it.scheme !== "terms" && fits(it));
}

/** The entries of a paper that came with a template. */
export function sampleEntries(paper: Paper): Entry[] {
  const { declarations } = paper;
  const terms = entriesOf(declarations, "terms");
  const found = [
    entriesOf(declarations, "ccs2012", "printed"),
    entriesOf(declarations, "ccs2012", "xml"),
    entriesOf(declarations, "ccs1998"),
    terms,
  ].flatMap((entries) => [
    ...SAMPLES.flatMap((sample) => matches(sample, entries, paper)),
    ...entries.filter(isPlaceholder),
  ]);
  // The example of sig-alternate also has one General Term.
  const hasSampleTerm =
    found.some((entry) => memberName(entry) === "D.2.8") &&
    terms.every((entry) => memberName(entry) === "Theory");
  return [...new Set([...found, ...(hasSampleTerm ? terms : []), ...hiddenEntries(paper)])];
}
