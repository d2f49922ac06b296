/** Keeps the model that a retrain or a reset replaces, and brings it back. */
import { existsSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../input-error.ts";
import type { ModelData } from "../../model/model.ts";
import { readModelData } from "../../model/store/model-file.ts";
import { NewerFormatError } from "../../model/store/stored.ts";
import type { Scheme } from "../../taxonomy/taxonomy.ts";
import { attempt } from "../files/attempt.ts";
import { homeFolder } from "../files/home.ts";
import { replaceFile } from "../files/replace-file.ts";
import { ALL_SCHEMES, modelPath, schemesIn } from "./model-folder.ts";

/** Lists the schemes whose models the last run in a folder changed, one a line. */
export const LAST_RUN = "last-run.txt";

const previousOf = (path: string): string => `${path}.previous`;
const read = (path: string): Buffer => attempt(path, () => readFileSync(path));

function move(from: string, to: string): void {
  attempt(to, () => {
    renameSync(from, to);
  });
}

/** A copy is as private as its original. */
function copy(from: string, to: string): void {
  replaceFile(
    to,
    read(from),
    attempt(from, () => statSync(from).mode),
  );
}

/** What a model file holds. Undefined if it is missing or damaged; throws if it is of a later format. */
export function inspectModel(path: string): ModelData | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = read(path);
  try {
    return readModelData(bytes, path);
  } catch (cause) {
    if (!(cause instanceof NewerFormatError)) return undefined;
    const advice = "It is left as it is. Update CCS Lens, or move that file away.";
    throw new InputError(`${cause.message} ${advice}`, { cause });
  }
}

/** Throws if a later release wrote the model at `path`, or the previous one beside it. */
export function refuseNewerFormat(path: string): void {
  [path, previousOf(path)].forEach(inspectModel);
}

function recordRun(folder: string, schemes: readonly Scheme[]): void {
  replaceFile(join(folder, LAST_RUN), `${schemes.join("\n")}\n`);
}

function lastRun(folder: string): Scheme[] {
  const path = join(folder, LAST_RUN);
  const names = existsSync(path) ? read(path).toString().split(/\s+/) : [];
  return ALL_SCHEMES.filter((scheme) => names.includes(scheme));
}

/** Keeps the model that `next` is about to replace. The same run repeated leaves the kept one alone. */
export function keepPrevious(folder: string, scheme: Scheme, next: Uint8Array): void {
  const path = modelPath(folder, scheme);
  refuseNewerFormat(path);
  const previous = previousOf(path);
  if (existsSync(path) && !(existsSync(previous) && read(path).equals(next))) copy(path, previous);
  recordRun(folder, [scheme]);
}

/** Sets aside the user's retrained models, or one, so that the shipped ones are used. Gives their schemes. */
export function resetModels(only?: Scheme): Scheme[] {
  const folder = homeFolder("models");
  const schemes = schemesIn(folder).filter((scheme) => scheme === (only ?? scheme));
  const paths = schemes.map((scheme) => modelPath(folder, scheme));
  paths.forEach(refuseNewerFormat);
  if (schemes.length > 0) recordRun(folder, schemes);
  for (const path of paths) move(path, previousOf(path));
  return schemes;
}

/** Exchanges a model with the previous one. Either may be missing. At each step both are on disk. */
function swap(path: string): void {
  const previous = previousOf(path);
  if (!existsSync(previous)) move(path, previous);
  else if (!existsSync(path)) move(previous, path);
  else {
    const undone = `${path}.undone`;
    copy(path, undone);
    move(previous, path);
    move(undone, previous);
  }
}

/**
 * Brings back what the last retrain or reset replaced in `out`, or else in the user's own folder.
 * Gives the schemes that changed. What it takes away is kept in turn, so a second call redoes.
 */
export function undoTraining(out?: string, only?: Scheme): Scheme[] {
  const folder = out ?? homeFolder("models");
  const schemes = (only ? [only] : lastRun(folder)).filter((scheme) => {
    const path = modelPath(folder, scheme);
    refuseNewerFormat(path);
    // The user's first model replaced the shipped one. The first model in `out` replaced nothing.
    return existsSync(previousOf(path)) || (out === undefined && existsSync(path));
  });
  if (schemes.length > 0) recordRun(folder, schemes);
  for (const scheme of schemes) swap(modelPath(folder, scheme));
  return schemes;
}
