import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { FeedbackExample } from "../../model/adaptation/weights.ts";
import type { FeedbackEntry, StoredFeedback } from "../../service/feedback.ts";
import type { Scheme } from "../../taxonomy/taxonomy.ts";
import { attempt } from "../files/disk.ts";
import { homeFolder, PRIVATE } from "../files/home.ts";
import { replaceFile } from "../files/replace-file.ts";
import { ALL_SCHEMES } from "./model-folder.ts";

// Each judgement is a file of its own that never changes. So windows that record at the same
// moment need no lock, and the folder's listing tells whether anything is new.

const VERSION = 1;

interface Kept {
  readonly listing: string;
  /** By path. A file that is damaged, or of a later version, has no judgement. */
  readonly files: ReadonlyMap<string, StoredFeedback | undefined>;
  readonly current: readonly StoredFeedback[];
}

let kept: Kept | undefined;

const subjectOf = ({ paper, scheme, concept }: FeedbackEntry): string =>
  JSON.stringify([paper, scheme, concept]);

function readJudgement(path: string): StoredFeedback | undefined {
  try {
    const { version, ...judgement } = JSON.parse(readFileSync(path, "utf8")) as StoredFeedback & {
      version: unknown;
    };
    const { paper, scheme, concept, verdict, time, text } = judgement;
    const words = text ? [text.title, text.abstract, ...text.keywords] : [];
    const strings: unknown[] = [paper, concept, verdict, time, ...words];
    const isWhole =
      ALL_SCHEMES.includes(scheme) && strings.every((part) => typeof part === "string");
    if (version === VERSION && isWhole) return judgement;
  } catch {
    // Another window erased it, or it is damaged. Neither may stop the suggestions.
  }
  return undefined;
}

function refreshed(): Kept {
  const folder = homeFolder("feedback");
  const names = existsSync(folder) ? attempt(folder, () => readdirSync(folder)) : [];
  const listing = [folder, ...names].join("/");
  if (kept?.listing === listing) return kept;
  const paths = names.filter((name) => name.endsWith(".json")).map((name) => join(folder, name));
  const files = new Map(paths.map((path) => [path, kept?.files.get(path) ?? readJudgement(path)]));
  const inOrder = [...files.values()]
    .filter((judgement) => judgement !== undefined)
    .sort((a, b) => a.time.localeCompare(b.time));
  const latest = new Map(inOrder.map((judgement) => [subjectOf(judgement), judgement]));
  return (kept = { listing, files, current: [...latest.values()] });
}

/** Oldest first. It is the same array until something is recorded or erased, in any window. */
export const listFeedback = (): readonly StoredFeedback[] => refreshed().current;

/** The paths of the files that are damaged or need a newer CCS Lens. They are left alone. */
export const unreadableFeedback = (): string[] =>
  [...refreshed().files].filter(([, judgement]) => !judgement).map(([path]) => path);

/** Keeps a judgement, in the place of any earlier one on that concept and paper. */
export function recordFeedback({ paper, scheme, concept, verdict, text }: FeedbackEntry): void {
  const folder = homeFolder("feedback");
  const judgement: StoredFeedback = {
    time: new Date().toISOString(),
    paper,
    scheme,
    concept,
    verdict,
    // The caller's text may be a whole `Paper`, of which no more is kept than a model reads.
    text: text && { title: text.title, abstract: text.abstract, keywords: text.keywords },
  };
  const earlier = pathsOf((other) => subjectOf(other) === subjectOf(judgement));
  attempt(folder, () => mkdirSync(folder, { recursive: true, mode: PRIVATE.folder }));
  const json = JSON.stringify({ version: VERSION, ...judgement });
  replaceFile(join(folder, `${randomUUID()}.json`), `${json}\n`, PRIVATE.file);
  earlier.forEach(remove);
}

type Subject = Partial<Pick<FeedbackEntry, "paper" | "concept">>;

export const isAbout =
  (which: Subject) =>
  ({ paper, concept }: FeedbackEntry): boolean =>
    paper === (which.paper ?? paper) && concept === (which.concept ?? concept);

/** Erases the judgements that fit, or with no argument every file. Gives how many there were. */
export function eraseFeedback(which?: Subject): number {
  const fits = isAbout(which ?? {});
  const count = listFeedback().filter(fits).length;
  (which ? pathsOf(fits) : [homeFolder("feedback")]).forEach(remove);
  return count;
}

function pathsOf(fits: (judgement: FeedbackEntry) => boolean): string[] {
  return [...refreshed().files].filter(([, kept]) => kept && fits(kept)).map(([path]) => path);
}

function remove(path: string): void {
  attempt(path, () => {
    rmSync(path, { recursive: true, force: true });
  });
}

/** The ids of the concepts that the user does not want to be offered for this paper. */
export function dismissedFor(paper: string): string[] {
  return listFeedback()
    .filter((judgement) => judgement.paper === paper && judgement.verdict === "rejected")
    .map(({ concept }) => concept);
}

/** What a model of this scheme has to learn: one verdict a paper, on its latest text. */
export function verdictsOf(
  judgements: readonly FeedbackEntry[],
  scheme: Scheme,
): FeedbackExample[] {
  const verdicts = new Map<string, FeedbackExample>();
  for (const { paper, concept, verdict, text, ...judgement } of judgements) {
    if (!text || judgement.scheme !== scheme) continue;
    const { labels = [], rejected = [] } = verdicts.get(paper) ?? {};
    const added =
      verdict === "accepted"
        ? { labels: [...labels, concept] }
        : { rejected: [...rejected, concept] };
    verdicts.set(paper, { ...text, id: paper, labels, rejected, ...added });
  }
  return [...verdicts.values()];
}
