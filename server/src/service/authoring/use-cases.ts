import * as assistant from "../assistant/use-cases.ts";
import type { Host } from "../ports.ts";
import * as choices from "./choices.ts";
import { complete } from "./completion.ts";
import { resolveConcept } from "./concept-names.ts";
import * as declare from "./declare.ts";
import { describeAt } from "./describe.ts";
import { rankings } from "./draft.ts";
import { searchConcepts } from "./find-concepts.ts";
import * as findings from "./findings.ts";
import { declaredForms, declaredXml, pasteForms } from "./forms.ts";
import * as overview from "./overview.ts";
import { refactorings } from "./refactorings.ts";
import * as selection from "./selection.ts";

/** Each is a function that takes the host first. */
const USE_CASES = {
  ...assistant,
  ...overview,
  ...declare,
  ...findings,
  ...choices,
  ...selection,
  resolveConcept,
  pasteForms,
  declaredForms,
  declaredXml,
  rankings,
  searchConcepts,
  complete,
  describeAt,
  refactorings,
};

type Bound<UseCase> = UseCase extends (host: Host, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

export type Authoring = {
  readonly [Name in keyof typeof USE_CASES]: Bound<(typeof USE_CASES)[Name]>;
};

/** What an author does with one paper. No use case writes to it: they give edits. */
export function authoringUseCases(host: Host): Authoring {
  const entries = Object.entries<(host: Host, ...args: never[]) => unknown>(USE_CASES);
  return Object.fromEntries(
    entries.map(([name, run]) => [name, run.bind(null, host)]),
  ) as Authoring;
}
