/** Puts a trained model into a model folder. */
import { accessSync, constants, existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../input-error.ts";
import { Taxonomy, type Scheme } from "../../taxonomy/taxonomy.ts";
import { attempt } from "../files/attempt.ts";
import { realPath } from "../files/disk.ts";
import { homeFolder, PRIVATE } from "../files/home.ts";
import { replaceFile, UNFINISHED } from "../files/replace-file.ts";
import { SHIPPED_FOLDER } from "../shipped.ts";
import { ALL_SCHEMES, modelPath, schemesIn, stampOf } from "./model-folder.ts";
import { inspectModel, keepPrevious, LAST_RUN, refuseNewerFormat } from "./previous.ts";

/** Other programs also write a `custom.model` or a `terms.model`. The other names are ours, even if damaged. */
const isOurs = (folder: string, scheme: Scheme): boolean =>
  scheme === "ccs2012" || scheme === "ccs1998" || !!inspectModel(modelPath(folder, scheme));

function refuseForeign(folder: string): void {
  if (realPath(folder) === realPath(SHIPPED_FOLDER)) {
    throw new InputError(`${folder} holds the shipped models. Give a new or an empty folder.`);
  }
  if (!existsSync(folder) || schemesIn(folder).some((scheme) => isOurs(folder, scheme))) return;
  const names = attempt(folder, () => readdirSync(folder));
  if (names.every((name) => UNFINISHED.test(name) || [".DS_Store", LAST_RUN].includes(name)))
    return;
  throw new InputError(`${folder} holds other files and no model. Give a new or an empty folder.`);
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Throws if a model of `taxonomy` would overwrite one of a later format or of another taxonomy. */
export function checkReplaceable(folder: string, taxonomy: Taxonomy): void {
  const path = modelPath(folder, taxonomy.scheme);
  refuseNewerFormat(path);
  const other = inspectModel(path)?.taxonomy;
  if (other === undefined || other === taxonomy.scheme) return;
  const ids = ({ concepts }: Taxonomy): Set<string> => new Set(concepts.map(({ id }) => id));
  if (typeof other !== "string" && isDeepStrictEqual(ids(new Taxonomy(other)), ids(taxonomy)))
    return;
  throw new InputError(
    `${path} is a model of another taxonomy, so it is not replaced. Give another folder with --out, or move that file away.`,
  );
}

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
    const checkUnchanged = (): void => {
      if (stampOf(path) === stamps.get(scheme)) return;
      throw new InputError(
        `Another retrain changed ${path} in the meantime, and its model stays. To learn from both corpora, train on them together.`,
      );
    };
    replaceFile(path, bytes, modes?.file, () => {
      checkUnchanged();
      keepPrevious(folder, scheme, bytes);
      // Copying a large model takes a moment.
      checkUnchanged();
    });
  };
}
