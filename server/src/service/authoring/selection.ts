/** For a front end in which the user selects concepts first, and the paper is edited once, at the end. */
import { InputError } from "../../input-error.ts";
import { applyEdits, composeEdits, type Edit } from "../../paper/edit.ts";
import { guard } from "../../paper/guard.ts";
import type { Change, Choice, Paper } from "../../paper/paper.ts";
import { planDeclare } from "../../paper/plan.ts";
import { fromRecord, recordLabels } from "../../paper/record.ts";
import { baseName } from "../../paper/uri.ts";
import { placeFindings, type PlacedFinding } from "../../report/review.ts";
import { unknownConcept } from "../../rules/certain/unknown-concept.ts";
import { check, rankingsWanted } from "../../rules/check.ts";
import { correctedChoices, forPlanning } from "../../rules/corrected.ts";
import { isProblem, type Finding } from "../../rules/finding.ts";
import { fixAll, type Fixed } from "../../rules/fix-all.ts";
import { omissionIn } from "../fix.ts";
import type { Host } from "../ports.ts";
import {
  fromRef,
  printedChoices,
  sampleOf,
  schemesOf,
  toItem,
  toRef,
  without,
} from "./concepts.ts";
import { rankings, type Draft } from "./draft.ts";
import { findings } from "./findings.ts";
import { overview } from "./overview.ts";
import type { ConceptItem, ConceptRef, Overview } from "./types.ts";

/** A fix that is the user's choice, as a change to the selection. */
export interface SelectionFix {
  readonly title: string;
  readonly add: readonly ConceptItem[];
  /** Ids. */
  readonly remove: readonly string[];
}

export interface SelectionFinding extends Omit<PlacedFinding, "fixes"> {
  /** The title of its certain fix, which the first selection and `mend` include. */
  readonly certainFix?: string;
  /** It is about an entry that names no concept, and so cannot be in a selection. */
  readonly isLeftOut: boolean;
  /** Each takes back what another of them added. */
  readonly fixes: readonly SelectionFix[];
}

export interface Proposal extends Overview {
  /** To start from: in each scheme what is declared, with each problem's best fix, or else recommended. */
  readonly selection: readonly ConceptItem[];
  readonly findings: readonly SelectionFinding[];
}

export interface Mended {
  /** Against the texts as they were read. */
  readonly edits: readonly Edit[];
  /** The problems that are left, and what could not be written, a message each. */
  readonly remaining: readonly string[];
}

const withCertainFixes = ({ models }: Host, { paper, reread, settings }: Draft): Promise<Fixed> =>
  fixAll(paper, reread, { schemes: models.schemes, severities: settings.severities });

function selectionFix(title: string, changes: readonly Change[]): SelectionFix {
  const add = new Map(changes.flatMap(({ add }) => (add ? [[add.concept.id, toItem(add)]] : [])));
  const remove = changes.flatMap(({ remove }) => remove?.concept?.id ?? []);
  return { title, add: [...add.values()], remove: remove.filter((id) => !add.has(id)) };
}

function selectionFinding(paper: Paper, finding: Finding, fixed: Fixed): SelectionFinding[] {
  const certain = finding.fixes.find(({ kind }) => kind === "certain");
  const isApplied =
    certain && paper.dialect.writer && !fixed.refused.some(({ title }) => title === certain.title);
  // Beside the recommended set, the other fixes only repeat the list of suggestions.
  const recommended = finding.fixes.filter(({ kind }) => kind === "recommended");
  const offered = isApplied ? [] : recommended.length > 0 ? recommended : finding.fixes;
  const choices = offered
    .map(({ title, changes }) => selectionFix(title, changes))
    .filter(({ add, remove }) => add.length + remove.length > 0);
  const declared = paper.declarations.flatMap(({ entries }) => entries.map((it) => it.concept?.id));
  const added = choices.flatMap(({ add }) => add).filter(({ id }) => !declared.includes(id));
  const fixes = choices.map((fix) => ({
    ...fix,
    remove: [...fix.remove, ...without(added, fix.add).map(({ id }) => id)],
  }));
  const certainFix = isApplied ? certain.title : undefined;
  const isLeftOut = finding.code === unknownConcept.code && !certain;
  return placeFindings(paper, [finding], baseName).map((it) => ({
    ...it,
    certainFix,
    isLeftOut,
    fixes,
  }));
}

/** What the paper declares and what is wrong with it, the suggestions, and a first selection. */
export async function propose(host: Host, draft: Draft): Promise<Proposal> {
  const { paper } = draft;
  const fixed = await withCertainFixes(host, draft);
  const ranked = rankings(host, draft, [...schemesOf(paper), ...rankingsWanted(paper)]);
  const seen = overview(host, draft, ranked);
  const after = { ...draft, paper: fixed.paper };
  const hasEntries = paper.declarations.some(({ entries }) => entries.length > 0);
  const needsCorrection = hasEntries && findings(host, after, ranked).some(isProblem);
  const kept = needsCorrection
    ? correctedChoices(after.paper, {
        ...draft.settings,
        schemes: host.models.schemes,
        rankings: ranked,
      })
    : printedChoices(host, after);
  const planned = { ...draft, paper: paper.dialect.writer ? paper : forPlanning(paper) };
  return {
    ...seen,
    selection: seen.schemes.flatMap((scheme) => {
      const own = kept.filter(({ concept }) => concept.scheme === scheme);
      if (own.length > 0) return own.map((choice) => toItem(fromRef(host, toRef(choice))));
      return seen.suggested.filter((item) => item.scheme === scheme && item.recommended);
    }),
    findings: findings(host, planned, ranked).flatMap((it) => selectionFinding(paper, it, fixed)),
  };
}

/** What `check` would say of these concepts, in any paper: that one covers another, for example. */
export function checkSelection(host: Host, concepts: readonly ConceptRef[]): string[] {
  if (concepts.length === 0) return [];
  const { schemes } = host.models;
  const labels = recordLabels(concepts.map((ref) => fromRef(host, ref)));
  const paper = fromRecord({ id: "", title: "", abstract: "", keywords: [], ...labels }, schemes);
  return check(paper, { schemes }).map(({ message }) => message);
}

/** Makes the certain fixes, and then makes the paper declare exactly these concepts, in this order. */
export async function mend(
  host: Host,
  original: Draft,
  concepts: readonly ConceptRef[],
): Promise<Mended> {
  if (!original.paper.dialect.writer)
    throw new InputError("This document has no place for CCS concepts.");
  const { paper, edits } = await withCertainFixes(host, original);
  const draft = { ...original, paper };
  const problemsIn = (paper: Paper): string[] =>
    findings(host, { ...draft, paper })
      .filter(isProblem)
      .map(({ message }) => message);

  const choices = concepts.map((ref) => fromRef(host, ref));
  const schemes = schemesOf(paper);
  const keyOf = (all: readonly Choice[]): string => JSON.stringify(recordLabels(all));
  const declared = printedChoices(host, draft).filter(({ concept }) =>
    schemes.some((scheme) => scheme === concept.scheme),
  );
  if (keyOf(declared) === keyOf(choices) && problemsIn(paper).length === 0)
    return { edits, remaining: [omissionIn(paper, edits) ?? []].flat() };

  // A second scheme stays, if it is the author's own and the class can print it.
  const sample = sampleOf(host, draft);
  const unwanted = paper.declarations.flatMap(({ scheme, entries }) =>
    paper.dialect.accepts.includes(scheme) && !entries.some((it) => sample.includes(it))
      ? []
      : scheme,
  );
  const plan = planDeclare(paper, [...new Set([...schemes, ...unwanted])], choices);
  const verdict = await guard(paper, plan, draft.reread);
  if (!verdict.paper) throw new InputError(`Nothing was changed. ${verdict.refusal}`);
  const editsOf = (all: readonly Edit[], uri: string): Edit[] => all.filter((it) => it.uri === uri);
  return {
    edits: [...original.paper.sources].flatMap(([uri, text]) => {
      const first = editsOf(edits, uri);
      return composeEdits(first, applyEdits(text, first), editsOf(plan.edits, uri));
    }),
    remaining: problemsIn(verdict.paper).concat(omissionIn(verdict.paper, plan.edits) ?? []),
  };
}
