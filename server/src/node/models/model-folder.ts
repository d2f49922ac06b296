import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../input-error.ts";
import { unpack } from "../../model/store/stored.ts";
import { SCHEMES, type Scheme } from "../../taxonomy/taxonomy.ts";
import { attempt, realPath } from "../files/disk.ts";
import { homeFolder, PRIVATE } from "../files/home.ts";
import { replaceFile, UNFINISHED } from "../files/replace-file.ts";
import { SHIPPED_FOLDER } from "../shipped.ts";

export const ALL_SCHEMES: readonly Scheme[] = [...SCHEMES, "custom"];

export const modelPath = (folder: string, scheme: Scheme): string =>
  join(folder, `${scheme}.model`);

/** Changes when the file is replaced. Undefined if there is none. */
export function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const stats = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** Changes when any model in the folder does. */
export const folderStamp = (folder: string): string =>
  ALL_SCHEMES.map((scheme) => stampOf(modelPath(folder, scheme))).join();

/** The schemes that a folder has a model of. */
export const schemesIn = (folder: string): Scheme[] =>
  ALL_SCHEMES.filter((scheme) => existsSync(modelPath(folder, scheme)));

/** Other programs also write a `custom.model` or a `terms.model`. The other names are ours, even if damaged. */
function isOurs(folder: string, scheme: Scheme): boolean {
  if (scheme === "ccs2012" || scheme === "ccs1998") return true;
  try {
    unpack(readFileSync(modelPath(folder, scheme)), scheme);
    return true;
  } catch {
    return false;
  }
}

function refuseForeign(folder: string): void {
  if (realPath(folder) === realPath(SHIPPED_FOLDER)) {
    throw new InputError(`${folder} holds the shipped models. Give a new or an empty folder.`);
  }
  if (!existsSync(folder) || schemesIn(folder).some((scheme) => isOurs(folder, scheme))) return;
  const names = attempt(folder, () => readdirSync(folder));
  if (names.every((name) => UNFINISHED.test(name) || name === ".DS_Store")) return;
  throw new InputError(`${folder} holds other files and no model. Give a new or an empty folder.`);
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/**
 * Checks, before the long work, that a model may go into `out` or else the user's own folder.
 * Gives the function that puts it there.
 */
export function claimFolder(out: string | undefined): (scheme: Scheme, bytes: Uint8Array) => void {
  const folder = out ?? homeFolder("models");
  const modes = out === undefined ? PRIVATE : undefined;
  if (out !== undefined) refuseForeign(out || ".");
  attempt(folder, () => {
    accessSync(nearestExisting(resolve(folder)), constants.W_OK);
  });
  const stamps = new Map(ALL_SCHEMES.map((scheme) => [scheme, stampOf(modelPath(folder, scheme))]));

  return (scheme, bytes) => {
    const path = modelPath(folder, scheme);
    attempt(folder, () => mkdirSync(folder, { recursive: true, mode: modes?.folder }));
    replaceFile(path, bytes, modes?.file, () => {
      if (stampOf(path) === stamps.get(scheme)) return;
      throw new InputError(
        `Another retrain changed ${path} meanwhile, and its model stays. To learn from both corpora, train on them together.`,
      );
    });
  };
}

/** Removes the user's retrained models, or one, so that the shipped ones hold. Gives their schemes. */
export function resetModels(only?: Scheme): Scheme[] {
  const folder = homeFolder("models");
  const schemes = schemesIn(folder).filter((scheme) => scheme === (only ?? scheme));
  for (const path of schemes.map((scheme) => modelPath(folder, scheme))) {
    attempt(path, () => {
      rmSync(path, { force: true });
    });
  }
  return schemes;
}
