import { Duplicates, fingerprint } from "../../corpus/duplicates.ts";
import { commonestScheme, labelsOf, schemesOf } from "../../corpus/labelling.ts";
import type { Label } from "../../corpus/labels.ts";
import type { CorpusOptions } from "../../corpus/read.ts";
import type { Example } from "../../model/method.ts";
import type { Model } from "../../model/model.ts";
import { labelKey } from "../../taxonomy/lookup.ts";
import type { AcmScheme, Taxonomy } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../../service/ports.ts";
import { readCandidates, type Candidate, type Skip } from "./candidates.ts";

export interface Examples {
  readonly taxonomy: Taxonomy;
  readonly examples: readonly Example[];
  /** Each paper or label that was left out, and why. */
  readonly skips: readonly Skip[];
  /** Each input that could not be read, and why. */
  readonly errors: readonly string[];
}

/** Receives the progress of a retrain or an evaluation. `done` is a share, from 0 to 1. */
export interface Listener {
  readonly progress: (done: number, label: string) => void;
  readonly skipped: (left: Pick<Examples, "skips" | "errors">) => void;
}

interface Options extends CorpusOptions {
  /** With neither this nor `taxonomy`, the scheme that most of the papers use. */
  readonly scheme?: AcmScheme;
  /** Called with the number of papers read so far. */
  readonly progress?: (papers: number) => void;
}

/** The labelled papers at these PATHs, each once, and without what a template put in them. */
export async function readExamples(
  host: Host,
  paths: readonly string[],
  options: Options = {},
): Promise<Examples> {
  const { candidates, skips, errors } = await readCandidates(host, paths, options);
  const taxonomy =
    options.taxonomy ?? host.models.schemes[options.scheme ?? commonestScheme(candidates)];
  const duplicates = new Duplicates();
  const spelling = firstSpelling();
  const examples: Example[] = [];
  for (const candidate of candidates) {
    const { place, record, samples } = candidate;
    const labels = labelsOf(record, taxonomy);
    const ids = labels
      .flatMap(({ concept }) => concept?.id ?? [])
      .filter((id) => !samples.includes(id));
    const unknown = unknownLabels(candidate, labels, taxonomy);
    const skip = (reason: string, kind = reason): number =>
      skips.push({ kind, message: `${place} is skipped: ${reason}.` });

    if (!record.title && !record.abstract) skip("it has no title and no abstract");
    else if (record.modelLabelled) skip("its labels are the model's, not its authors'");
    else if (ids.length === 0) {
      const why = whyUnlabelled(candidate, unknown, taxonomy);
      skip(why ?? unknown.join("; "), why ?? "none of its labels is known");
    } else {
      const original = duplicates.originalOf(record, place);
      if (original !== undefined) skip(`it is a duplicate of ${original}`, "it is a duplicate");
      else {
        examples.push({ ...exampleOf(candidate, ids), source: spelling(record.source) });
        for (const reason of unknown) {
          const message = `${place} is used without one label: ${reason}.`;
          skips.push({ kind: "it is used without an unknown label", message });
        }
      }
    }
  }
  return { taxonomy, examples, skips, errors };
}

/** The papers that neither a model nor the shipped one under it was trained on. Only these test it fairly. */
export function unseenBy(model: Model, papers: readonly Example[]): readonly Example[] {
  const { params, taxonomy, trainedOn = [] } = model.data;
  const isAdapted = params === undefined && typeof taxonomy === "string";
  const base = isAdapted ? model.shipped.model(taxonomy) : model;
  const seen = new Set([...trainedOn, ...(base.data.trainedOn ?? [])]);
  return papers.filter(
    (paper) => !seen.has(fingerprint(paper)) && !base.classifier.isModelLabelled?.(paper),
  );
}

/** "SIGCHI" and "sigchi" are one source, which folds must keep together. */
function firstSpelling(): (source: string | undefined) => string | undefined {
  const spellings = new Map<string, string | undefined>();
  return (source) => {
    const key = labelKey(source ?? "");
    if (key && !spellings.has(key)) spellings.set(key, source);
    return spellings.get(key);
  };
}

function exampleOf({ record }: Candidate, ids: readonly string[]): Example {
  const { id, title, abstract, keywords } = record;
  const labels = [...new Set(ids)];
  const descriptors: Record<string, readonly string[]> = {};
  for (const { id: code, descriptors: given } of record.ccs1998) {
    if (given.length > 0 && labels.includes(code))
      descriptors[code] = [...(descriptors[code] ?? []), ...given];
  }
  return { id, title, abstract, keywords, labels, descriptors };
}

const MAX_QUOTE_LENGTH = 120;

function unknownLabels(
  { unread }: Candidate,
  labels: readonly Label[],
  { scheme }: Taxonomy,
): string[] {
  const absent = `is not in ${scheme === "custom" ? "the taxonomy" : scheme}`;
  const unknown: Pick<Label, "written" | "reason">[] = [
    ...labels.filter(({ concept }) => !concept),
    ...unread.filter((entry) => entry.scheme === scheme),
  ];
  return unknown.map(
    ({ written, reason = absent }) => `"${written.slice(0, MAX_QUOTE_LENGTH)}" ${reason}`,
  );
}

/** Undefined if the unknown labels are the reason. */
function whyUnlabelled(
  { record, samples }: Candidate,
  unknown: readonly string[],
  { scheme }: Taxonomy,
): string | undefined {
  if (samples.length > 0) return "its concepts are a template's sample";
  const others = schemesOf(record);
  if (scheme !== "custom" && others.length > 0 && !others.includes(scheme)) {
    return `it has no ${scheme} labels, only ${others.join(" and ")}`;
  }
  return unknown.length > 0 ? undefined : "it has no labels";
}
