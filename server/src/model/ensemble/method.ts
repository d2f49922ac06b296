import type { Concept } from "../../taxonomy/taxonomy.ts";
import { Quoter } from "../text/evidence.ts";
import { entryOf } from "../math/lookup-table.ts";
import type { Classifier, Lesson, Method, Subject } from "../method.ts";
import { shelve, takeDown, type Shelf } from "../store/paper-index.ts";
import type { SparseVector } from "../math/sparse.ts";
import { paperTerms, termsOf } from "../text/terms.ts";
import { Topics } from "../topics.ts";
import { indexOf, type Vocabulary } from "../text/vocabulary.ts";
import { chooseDescriptors, learnDescriptors, type DescriptorProfiles } from "./descriptors.ts";
import { leastSupportFrom, rankerFrom } from "./examination.ts";
import { abstentionFor, faded, usualRarity } from "./familiarity.ts";
import { MOST_NEIGHBOURS, type Knowledge } from "./knowledge.ts";
import type { Notes } from "./notes.ts";
import { consult, probabilitiesOf } from "./panel.ts";
import { spreadOverPaths } from "./paths.ts";
import type { Ranker } from "./ranker.ts";
import { read } from "./reading.ts";
import { School, vectorsFor } from "./school.ts";
import { Teacher } from "./teacher.ts";

type Learnt = {
  readonly vocabulary: Vocabulary;
  readonly notes: Notes;
  readonly authors: Knowledge;
  readonly modelLabelled: Knowledge | undefined;
  readonly ranker: Ranker;
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly uses: Float32Array;
  readonly leastSupport: number;
  readonly usualRarity: number;
  readonly descriptors: DescriptorProfiles | undefined;
  /** The papers of `authors`, in its order. */
  readonly shelf: Shelf;
};

/** Less alike than this, a paper merely shares a word or two. */
const LEAST_LIKENESS = 0.06;

function train(lesson: Lesson): Learnt {
  const school = new School(lesson);
  const { topics, vocabulary, examples, studies, uses } = school;
  const trials = school.trials();
  const ranker = rankerFrom(trials, school, school.random);
  const { notes, authors, modelLabelled } = school.panel();
  const papers = examples.map((example, at) => ({ example, text: studies[at]!.text.whole }));
  return {
    vocabulary,
    notes,
    authors: authors.knowledge,
    modelLabelled: modelLabelled?.knowledge,
    ranker,
    uses,
    leastSupport: leastSupportFrom(trials, ranker, topics, uses),
    usualRarity: usualRarity(
      studies.map(({ text }) => text),
      vocabulary,
    ),
    descriptors: learnDescriptors(papers, vocabulary, lesson),
    shelf: shelve(examples.slice(0, MOST_NEIGHBOURS)),
  };
}

/** What each of a text's terms adds to a topic's linear scores and to its cosine with the notes. */
function contributions(
  { vocabulary, notes, authors, modelLabelled }: Learnt,
  text: SparseVector,
  topic: number,
): Map<number, number> {
  const tables = [
    notes.descriptions,
    authors.weights,
    ...(modelLabelled ? [modelLabelled.weights] : []),
  ];
  const strengths = new Map<number, number>();
  text.indexes.forEach((term, at) => {
    let weight = 0;
    for (const table of tables) weight += entryOf(table, topic, term);
    if (weight !== 0) strengths.set(vocabulary.terms[term]!, weight * text.values[at]!);
  });
  return strengths;
}

function open(learnt: Learnt, subject: Subject): Classifier {
  const { taxonomy, language } = subject;
  const { vocabulary, notes, ranker, uses, leastSupport, descriptors, shelf } = learnt;
  if (notes.firstNames.some((name) => name > notes.names.steps.length))
    throw new RangeError("A topic has names past the last");
  const topics = Topics.in(taxonomy);
  const vectors = learnt.authors.meanings && vectorsFor(subject);
  const authors = new Teacher(learnt.authors, topics);
  const modelLabelled = learnt.modelLabelled && new Teacher(learnt.modelLabelled, topics);
  return {
    knows: (word) => termsOf(word, language).every((term) => indexOf(vocabulary, term) >= 0),
    predict(paper) {
      const text = read(paperTerms(paper, language), vocabulary, vectors);
      const candidates = consult({ topics, notes, authors, modelLabelled }, text);
      const byTopic = probabilitiesOf(candidates, ranker);
      const abstention = abstentionFor(text, byTopic, learnt, language);
      let quoter: Quoter | undefined;
      return {
        probabilities: spreadOverPaths(abstention ? faded(byTopic) : byTopic, topics, uses),
        abstention,
        leastSupport,
        evidence: (concept: Concept) =>
          (quoter ??= new Quoter(paper, language)).quote(
            contributions(learnt, text.whole, topics.of(concept)),
          ),
        descriptors: descriptors && chooseDescriptors(descriptors, taxonomy, text.whole),
        similar: () =>
          candidates.neighbours
            .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
            .map(({ paper }) => takeDown(shelf, paper)),
      };
    },
  };
}

/** Several weak signals for each concept, joined by a ranker that is fitted out of fold. */
export const defaultMethod: Method<Learnt> = { train, open };
