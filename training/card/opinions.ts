import { addToGroup } from "../../server/src/groups.ts";
import { seededRandom } from "../../server/src/model/math/random.ts";
import { areaOf, isDeclarable, type Concept } from "../../server/src/taxonomy/taxonomy.ts";
import type { HeldOut } from "./out-of-fold.ts";

/** How often each opinion is given: on the authors' own concepts, and after replacing them with wrong ones. */
export function measureOpinions(papers: readonly HeldOut[]): Record<string, number> {
  const random = seededRandom(1);
  const tallies = new Map<string, boolean[]>();
  const tally = (name: string, outcome: boolean): void => {
    addToGroup(tallies, name, outcome);
  };
  const { taxonomy } = papers[0]!.model;
  const conceptsOf = ({ example }: HeldOut): Concept[] =>
    example.labels.map((id) => taxonomy.get(id)!);
  const declarable = taxonomy.concepts.filter(isDeclarable);
  const declared = papers.flatMap(conceptsOf);

  for (const paper of papers) {
    const { example, model } = paper;
    const own = conceptsOf(paper);
    const honest = model.rank(example, { declared: example.labels });
    for (const { unlikely, narrower } of honest.assessments) {
      tally("unlikely: declared", unlikely);
      tally("more specific: declared", narrower !== undefined);
    }
    tally("missing: papers as declared", honest.missing.length > 0);

    const isForeign = (concept: Concept): boolean =>
      !own.some((c) => areaOf(c) === areaOf(concept));
    const pools = {
      "any concept of another area": declarable.filter(isForeign),
      "another paper's, of another area": declared.filter(isForeign),
      "another paper's, of any area": declared.filter(({ key }) => !own.some((c) => c.key === key)),
    };
    for (const [name, pool] of Object.entries(pools)) {
      const planted = pool[Math.floor(random() * pool.length)]!;
      tally(
        `unlikely: planted, ${name}`,
        model.rank(example, { declared: [planted.id] }).assessments[0]?.unlikely ?? false,
      );
    }

    for (const { id } of model.rank(example).missing) {
      tally(
        "missing: right, with nothing declared",
        own.some(({ key }) => key === taxonomy.get(id)?.key),
      );
    }
    const [first] = own;
    const narrower =
      first?.parent &&
      model.rank(example, { declared: [first.parent.id] }).assessments[0]?.narrower;
    if (first?.parent) tally("more specific: parent declared", narrower !== undefined);
    if (narrower)
      tally(
        "more specific: right",
        own.some(({ key }) => key === taxonomy.get(narrower.id)?.key),
      );
  }
  return Object.fromEntries(
    [...tallies].map(([name, outcomes]) => [
      name,
      outcomes.filter(Boolean).length / outcomes.length,
    ]),
  );
}
