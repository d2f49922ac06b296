import { formatByName } from "../formats/registry.ts";
import { InputError } from "../input-error.ts";
import { declared } from "../paper/declared.ts";
import type { Paper } from "../paper/paper.ts";
import { folderOf } from "../paper/uri.ts";
import type { PlacedFinding } from "../report/review.ts";
import { check, rankingsWanted } from "../rules/check.ts";
import { fixAll, type Fixed } from "../rules/fix-all.ts";
import { whyNoInsertion } from "../rules/insertion.ts";
import { formWording } from "../rules/wording.ts";
import { placed } from "./check.ts";
import { revisionsOf, type Revision } from "./files/save.ts";
import { stepsOf, type Step } from "./files/steps.ts";
import { NOT_A_PAPER, type PaperInput } from "./inputs/input.ts";
import type { Host } from "./ports.ts";
import { addNamed, removeNamed, type DescribedEdits } from "./authoring/by-name.ts";
import { chooseFix } from "./authoring/candidate-fixes.ts";
import { draftOf, rankings as rank, type Draft } from "./authoring/draft.ts";
import { settingsIn, type Overrides } from "./settings/settings.ts";

export interface FixOptions extends Pick<Overrides, "model" | "scheme"> {
  /** Also writes the recommended concepts, where there are none or only a sample. */
  readonly insert?: boolean;
  /** How many concepts to insert, at least. By default, as many as the settings require. */
  readonly atLeast?: number;
}

export interface Repair extends Pick<Fixed, "refused"> {
  /** A fix has the code of its finding. */
  readonly applied: readonly { readonly code?: string; readonly title: string }[];
  readonly revisions: readonly Revision[];
  /** Present if the paper lies in a zip, which is never rewritten: the same edits, for a person to make. */
  readonly byHand?: readonly Step[];
  /** The certain findings that are left. */
  readonly remaining: readonly PlacedFinding[];
  /** Why no concepts were inserted. */
  readonly abstention?: string;
  /** What the edits could not write, and why. */
  readonly omission?: string;
}

/** A change that the user asks for: concepts by name, or one of the fixes that `check` offered. */
export type Request =
  | { readonly add: readonly string[]; readonly weight?: number }
  | { readonly remove: readonly string[] }
  | { readonly choose: string };

/** The paper as it is now: the fix of an earlier paper may have changed a file that the two share. */
async function currentDraft(
  host: Host,
  input: PaperInput,
  { model, scheme }: Overrides,
): Promise<Draft> {
  // A paper's own settings and comments can only spare it edits, so they always count here.
  const settings = await settingsIn(host.files, folderOf(input.paper.uri), { model, scheme });
  const draft = draftOf(host, input, settings);
  return { ...draft, paper: await draft.reread(new Map()) };
}

async function byHand(
  { files }: Host,
  { file, paper }: PaperInput,
  revisions: readonly Revision[],
): Promise<Step[] | undefined> {
  if (file.bytes ?? !(await files.stat(file.uri))?.archive) return undefined;
  if (revisions.length > 0 && formatByName(file.uri)?.kind === "binary")
    throw new InputError(`${file.name} lies in a zip, which is never rewritten. Unpack it first.`);
  return revisions.flatMap((revision) => stepsOf(revision, paper));
}

function editsFor(host: Host, draft: Draft, request: Request): Promise<DescribedEdits> {
  if ("add" in request) return addNamed(host, draft, request.add, request.weight);
  if ("remove" in request) return removeNamed(host, draft, request.remove);
  return chooseFix(host, draft, request.choose);
}

/** Works out the edits for a request, and writes nothing. */
export async function revise(
  host: Host,
  input: PaperInput,
  request: Request,
  options: FixOptions = {},
): Promise<Repair> {
  const draft = await currentDraft(host, input, options);
  if (!draft.paper.isPaper && !input.file.bytes)
    throw new InputError(`${input.id} is not edited: ${NOT_A_PAPER}`);
  return repairOf(host, input, draft, await editsFor(host, draft, request));
}

/** What an edit of this paper could not write, and why. */
export function omissionIn(paper: Paper, changes: readonly unknown[]): string | undefined {
  const { xmlPlace, xmlObstacle } = formWording(paper);
  const isDue = changes.length > 0 && declared(paper, "ccs2012").length > 0;
  return isDue && xmlObstacle ? `No XML was written in ${xmlPlace}. ${xmlObstacle}` : undefined;
}

/** The files that some edits give, and what is still to be fixed in them. */
export async function repairOf(
  host: Host,
  input: PaperInput,
  draft: Draft,
  { edits, titles }: DescribedEdits,
): Promise<Repair> {
  const revisions = revisionsOf(draft.paper, edits, input.file);
  const revised = await draft.reread(new Map(revisions.map(({ uri, after }) => [uri, after])));
  const { severities } = draft.settings;
  const remaining = check(revised, { schemes: host.models.schemes, severities });
  const applied = titles.map((title) => ({ title }));
  return {
    applied,
    refused: [],
    revisions,
    byHand: await byHand(host, input, revisions),
    remaining: placed(input, revised, remaining),
    omission: omissionIn(revised, revisions),
  };
}

/** Works out a paper's fixes, and writes nothing. */
export async function repair(
  host: Host,
  input: PaperInput,
  { insert, atLeast, ...overrides }: FixOptions,
): Promise<Repair> {
  const { schemes } = host.models;
  const draft = await currentDraft(host, input, overrides);
  const {
    paper,
    reread,
    settings: { severities },
  } = draft;
  const settings = { ...draft.settings, require: atLeast ?? draft.settings.require };
  const rankings =
    insert && paper.isPaper ? rank(host, { ...draft, settings }, rankingsWanted(paper)) : undefined;
  const fixed = await fixAll(paper, reread, { schemes, severities, insert: rankings });
  const remaining = check(fixed.paper, { schemes, severities });
  const revisions = revisionsOf(paper, fixed.edits, input.file);
  const lacksConcepts =
    fixed.paper.declarations.length === 0 ||
    remaining.some(({ code }) => code === "template-sample");
  return {
    applied: fixed.applied,
    refused: fixed.refused,
    revisions,
    byHand: await byHand(host, input, revisions),
    remaining: placed(input, fixed.paper, remaining),
    omission: omissionIn(fixed.paper, revisions),
    abstention: rankings && lacksConcepts ? whyNoInsertion(paper, rankings) : undefined,
  };
}
