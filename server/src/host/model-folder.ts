import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../input-error.ts";
import { SCHEMES, type Scheme } from "../taxonomy/taxonomy.ts";
import { attempt } from "./disk.ts";
import { homeFolder } from "./home.ts";
import { UNFINISHED } from "./replace-file.ts";

const ALL_SCHEMES: readonly Scheme[] = [...SCHEMES, "custom"];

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

/** Refuses to put a model among files that are something else. */
export function refuseForeignFolder(folder: string): void {
  if (!existsSync(folder) || schemesIn(folder).length > 0) return;
  const names = attempt(folder, () => readdirSync(folder));
  if (names.every((name) => name.endsWith(UNFINISHED) || name === ".DS_Store")) return;
  throw new InputError(`${folder} holds other files and no model. Give a new or an empty folder.`);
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
