import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Severity } from "../rules/finding.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { readText } from "./disk.ts";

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
  const { validSettings } = await import("./settings-schema.ts");
  const { scheme, model, trust, rules } = validSettings(text, path);
  return { scheme, trust, model: model && resolve(dirname(path), model), severities: rules };
}

export async function readSettings(path: string | undefined): Promise<Settings> {
  return path === undefined ? {} : parseSettings(readText(path), path);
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

export const isRepository = (folder: string): boolean => existsSync(join(folder, ".git"));
