import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../../input-error.ts";
import type { Severity } from "../../rules/finding.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import { escapes, isInside, readText } from "../files/disk.ts";
import { ALL_SCHEMES, modelPath } from "../models/model-folder.ts";

export const SETTINGS_FILE = ".ccs-lens.json";

/** A project's own settings, which the editor and the command line both read. */
export interface Settings {
  /** The scheme to suggest in, whatever the class uses. */
  readonly scheme?: AcmScheme;
  /** The absolute path of a model folder. */
  readonly model?: string;
  /** The papers below are the user's own, so their settings and comments count. */
  readonly trust?: boolean;
  /** By finding code. */
  readonly severities?: Readonly<Partial<Record<string, Severity | "off">>>;
}

/** `path` names the file in a message, and is what a relative model folder starts from. */
export async function parseSettings(text: string, path: string): Promise<Settings> {
  // Most projects have no settings, and so never pay for the validator.
  const { validSettings } = await import("./schema.ts");
  const { scheme, model, trust, rules } = validSettings(text, path);
  return { scheme, trust, model: model && resolve(dirname(path), model), severities: rules };
}

/** What the user's options say, over any settings. */
export type Overrides = Pick<Settings, "model" | "scheme" | "trust">;

/** Settings may have come with a stranger's paper, so only those in the user's home reach outside. */
function leaves(file: string, settingsPath: string): boolean {
  const folder = dirname(settingsPath);
  return folder !== homedir() && (!isInside(file, folder) || escapes(file, folder));
}

export function namesOutsideModel({ model }: Settings, path: string): boolean {
  return !!model && ALL_SCHEMES.some((any) => leaves(modelPath(model, any), path));
}

/** The settings at `path`, if any, under the options. With `trust` they may reach anywhere. */
export async function readSettings(
  path: string | undefined,
  { model, scheme, trust }: Overrides,
): Promise<Settings> {
  if (path === undefined) return { model, scheme };
  if (!trust && leaves(path, path))
    throw new InputError(`${path} is a link that leads out of its folder.`);
  const settings = await parseSettings(readText(path), path);
  if (!trust && model === undefined && namesOutsideModel(settings, path)) {
    throw new InputError(
      `${path} names a model outside its own folder. If the model is yours, give it with --model.`,
    );
  }
  return { ...settings, model: model ?? settings.model, scheme: scheme ?? settings.scheme };
}

/** A folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const here = resolve(folder);
  return here === dirname(here) ? [here] : [here, ...foldersUpFrom(dirname(here))];
}

/** The path of the settings that govern a folder: its own, or the nearest above it. */
export function nearestSettings(folder: string): string | undefined {
  return foldersUpFrom(folder)
    .map((above) => join(above, SETTINGS_FILE))
    .find((path) => existsSync(path));
}
