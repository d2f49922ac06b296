import { fromBytes } from "../math/dense.ts";
import { foldsBySource } from "../folds.ts";
import type { Example, Lesson } from "../method.ts";
import { seededRandom, shuffled } from "../math/random.ts";
import { conceptTerms, paperTerms, termsOf } from "../text/terms.ts";
import { Topics, usesOf } from "../topics.ts";
import { learnVocabulary, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";
import type { Candidates } from "./candidates.ts";
import { PATIENT, QUICK, type Effort } from "./effort.ts";
import { learnKnowledge, type Classroom, type Study } from "./knowledge.ts";
import { meaningsOf } from "./meaning.ts";
import { learnNotes, type Notes } from "./notes.ts";
import { consult, type Panel } from "./panel.ts";
import { read } from "./reading.ts";
import { Teacher } from "./teacher.ts";

/** What a model labelled, best first, counts for less and less. */
const MODEL_LABEL_STRENGTHS = [1, 0.7, 0.5, 0.4];
/** More papers than this do not improve the ranker. */
const MOST_TRIALS = 3500;
/** In a small corpus, every term counts. */
const SMALL_CORPUS = 500;

/** A training paper, as a panel that never saw its group judged it. */
export interface Trial {
  readonly example: Example;
  readonly fold: number;
  /** What the panel was shown: a draft may have no keywords yet, or only a title. */
  readonly view: "whole" | "no keywords" | "title";
  readonly candidates: Candidates;
}

export const vectorsFor = ({
  language,
  vectors,
}: Pick<Lesson, "language" | "vectors">): WordVectors | undefined =>
  language === "en" ? vectors?.() : undefined;

export const modelLabelledStrength = (place: number): number =>
  MODEL_LABEL_STRENGTHS[place] ?? MODEL_LABEL_STRENGTHS.at(-1)!;

/** Trains panels on a lesson: on all of it, or with a fold held out. */
export class School {
  readonly topics: Topics;
  readonly effort: Effort;
  readonly random: () => number;
  readonly vocabulary: Vocabulary;
  /** The lesson's examples in a random order, so that any first few are a fair sample. */
  readonly examples: readonly Example[];
  readonly studies: readonly Study[];
  /** How often authors declared each of `taxonomy.concepts`. */
  readonly uses: Float32Array;
  readonly #vectors: WordVectors | undefined;
  readonly #notes: Notes;
  readonly #modelLabelled: Teacher | undefined;
  readonly #room: Classroom;

  constructor(private readonly lesson: Lesson) {
    const { taxonomy, language, modelLabelled = [] } = lesson;
    const topics = (this.topics = Topics.in(taxonomy));
    const effort = (this.effort = lesson.patient ? PATIENT : QUICK);
    const vectors = (this.#vectors = vectorsFor(lesson));
    const random = (this.random = seededRandom(lesson.seed));
    this.examples = shuffled(lesson.examples, random).filter(
      ({ labels }) => topics.named(labels).length > 0,
    );
    this.uses = usesOf(this.examples, taxonomy);

    const papers = [...this.examples, ...modelLabelled];
    const texts = papers.map((paper) => paperTerms(paper, language));
    const descriptions = topics.paths.map(([concept]) => conceptTerms(concept!, language));
    const synonyms = topics.paths.map(([concept]) =>
      termsOf(concept!.synonyms?.join("\n") ?? "", language),
    );
    const least = papers.length < SMALL_CORPUS ? { word: 1, pair: 2 } : { word: 2, pair: 4 };
    const vocabulary = (this.vocabulary = learnVocabulary(
      texts.map(({ whole }) => whole),
      least,
      [...descriptions, ...synonyms.filter(({ length }) => length > 0)],
    ));
    this.#notes = learnNotes(topics, vocabulary, language);

    const studies = papers.map(({ labels, source }, at): Study => {
      const indexes = new Uint32Array(topics.named(labels));
      const values = Float32Array.from(indexes, (_, place) =>
        at < this.examples.length ? 1 : modelLabelledStrength(place),
      );
      return { text: read(texts[at]!, vocabulary, vectors), labels: { indexes, values }, source };
    });
    const others = studies
      .splice(this.examples.length)
      .filter(({ labels }) => labels.indexes.length > 0);
    this.studies = studies;

    const meanings = vectors && meaningsOf(descriptions.map((terms) => embed(vectors, terms)));
    const room = {
      topics,
      terms: vocabulary.terms.length,
      random,
      meanings,
      effort,
      openContest: true,
    };
    this.#modelLabelled =
      others.length > 0 ? new Teacher(learnKnowledge(others, room), topics) : undefined;
    const taught = this.#modelLabelled?.knowledge.meanings;
    const start = taught ? { ...taught, directions: fromBytes(taught.directions) } : meanings;
    this.#room = { ...room, meanings: start, openContest: false };
  }

  panel(studies: readonly Study[] = this.studies): Panel {
    const authors = new Teacher(learnKnowledge(studies, this.#room), this.topics);
    return { topics: this.topics, notes: this.#notes, authors, modelLabelled: this.#modelLabelled };
  }

  /** Out-of-fold judgements, which show how far each signal holds on papers from a new group. */
  trials(): Trial[] {
    const { language, seed, progress } = this.lesson;
    const folds = foldsBySource(this.examples, this.effort.folds, seed);
    return [...new Set(folds)].flatMap((fold, done) => {
      progress?.((done + 1) / (this.effort.folds + 2));
      const panel = this.panel(this.studies.filter((_, at) => folds[at] !== fold));
      return this.examples.slice(0, MOST_TRIALS).flatMap((example, at): Trial[] => {
        if (folds[at] !== fold) return [];
        const trials: Trial[] = [
          { example, fold, view: "whole", candidates: consult(panel, this.studies[at]!.text) },
        ];
        const draft = (view: Trial["view"], abstract: string): void => {
          const text = read(
            paperTerms({ title: example.title, abstract, keywords: [] }, language),
            this.vocabulary,
            this.#vectors,
          );
          trials.push({ example, fold, view, candidates: consult(panel, text) });
        };
        if (at % 3 === 0) draft("title", "");
        else if (at % 6 === 1 && example.keywords.length > 0)
          draft("no keywords", example.abstract);
        return trials;
      });
    });
  }
}
