import { InputError } from "../../input-error.ts";
import type { Lesson, Method } from "../method.ts";
import { questionOf, TOP, trafficOf, type Fork, type Forks, type Traffic } from "./fork.ts";
import { sizesOf, type Table } from "./learners/learner.ts";
import { partsOf, type Parts } from "./parts.ts";
import { recipeNamed } from "./recipe.ts";
import { undersample, type Sample } from "./samples.ts";
import { bestTerms, termsIn } from "./selection.ts";
import { narrower, vocabularyOf, weigher, type Vocabulary } from "./vocabulary.ts";
import { walker } from "./walk.ts";

/** All three published methods are one: a flat classifier at each parent, and a walk from the top. */
export function publishedMethod(name: string): Method<Forks> {
  const parts = partsOf(recipeNamed(name));
  return {
    train: (lesson) => train(lesson, parts),
    open: (learnt, subject) => walker(learnt, parts.strategy, subject),
    ...(parts.incremental && { extend: (learnt, lesson) => extend(learnt, lesson, parts) }),
  };
}

function train(lesson: Lesson, parts: Parts): Forks {
  const samples = parts.samplesOf(lesson);
  if (samples.length === 0)
    throw new InputError("No labelled paper has text enough to learn from.");
  const traffic = trafficOf(samples);
  let { stems, idf } = vocabularyOf(samples, parts.fewest);
  if (parts.selection?.local === false) {
    const { merit, count } = parts.selection;
    const table = tableOf(samples, { stems });
    const terms = bestTerms(table, questionOf(traffic.get(TOP)!), merit, count);
    stems = terms.map((term) => stems[term]!);
    idf = Float32Array.from(terms, (term) => idf[term]!);
  }
  const untaught = { stems, idf: parts.counts ? undefined : idf, forks: [] };
  return teach(untaught, samples, traffic, lesson, parts);
}

function extend(earlier: Forks, lesson: Lesson, parts: Parts): Forks {
  const samples = parts.samplesOf(lesson);
  const stems = [...new Set([...earlier.stems, ...vocabularyOf(samples, parts.fewest).stems])];
  // Balancing would throw away some of the few corrections that a user makes.
  const unbalanced = { ...parts, balanced: false };
  return teach({ ...earlier, stems }, samples, trafficOf(samples), lesson, unbalanced);
}

function tableOf(samples: readonly Sample[], vocabulary: Vocabulary): Table {
  const weigh = weigher(vocabulary);
  return { rows: samples.map(({ stems }) => weigh(stems)), width: vocabulary.stems.length };
}

/** Trains the fork at each parent that the samples reach, on top of what it knows already. */
function teach(
  known: Forks,
  samples: readonly Sample[],
  traffic: ReadonlyMap<string, Traffic>,
  { seed, progress }: Lesson,
  { selection, balanced, strategy }: Parts,
): Forks {
  const { rows, width } = tableOf(samples, known);
  const forks = new Map(known.forks.map((fork) => [fork.parent, fork]));

  const forkAt = (parent: string, here: Traffic): Fork => {
    const earlier = forks.get(parent);
    const { turns, ...asked } = questionOf(here, earlier?.turns);
    const arrivals = [...here.keys()];
    const kept = balanced ? undersample(asked, seed) : [...arrivals.keys()];
    const question = { ...asked, classes: kept.map((at) => asked.classes[at]!) };
    const table = { rows: kept.map((at) => rows[arrivals[at]!]!), width };
    const wanted = selection?.local
      ? bestTerms(table, question, selection.merit, selection.count)
      : termsIn(table);
    const terms = Uint32Array.from(new Set([...(earlier?.terms ?? []), ...wanted]));
    const narrowed = { rows: table.rows.map(narrower(terms, known)), width: terms.length };
    return {
      parent,
      turns,
      texts: here.size + (earlier?.texts ?? 0),
      taken: sizesOf(asked).map((size, turn) => size + (earlier?.taken[turn] ?? 0)),
      terms,
      learnt: strategy.train(narrowed, question, earlier?.learnt),
    };
  };

  const work = [...traffic.values()].reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const [parent, here] of traffic) {
    forks.set(parent, forkAt(parent, here));
    progress?.((done += here.size) / work);
  }
  return { ...known, forks: [...forks.values()] };
}
