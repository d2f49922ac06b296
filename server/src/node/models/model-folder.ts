import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { SCHEMES, type Scheme } from "../../taxonomy/taxonomy.ts";
import { attempt } from "../files/attempt.ts";

export const ALL_SCHEMES: readonly Scheme[] = [...SCHEMES, "custom"];

export const modelPath = (folder: string, scheme: Scheme): string =>
  join(folder, `${scheme}.model`);

/** Changes when the file is replaced. Undefined if there is none. */
export function stampOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const stats = attempt(path, () => statSync(path, { throwIfNoEntry: false }));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** The schemes that a folder has a model of. */
export const schemesIn = (folder: string): Scheme[] =>
  ALL_SCHEMES.filter((scheme) => existsSync(modelPath(folder, scheme)));
