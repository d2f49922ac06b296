import { URI } from "vscode-uri";
import { ignoreInputError, InputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { beside, folderOf, foldersUpFrom, isInside, within } from "../../paper/uri.ts";
import type { Severity } from "../../rules/finding.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import { escapes } from "../files/bounded-files.ts";
import type { FileSystem } from "../files/file-system.ts";
import { readText } from "../files/read-file.ts";

export const SETTINGS_FILE = ".ccs-lens.json";

/** By finding code. */
export type Severities = Readonly<Partial<Record<string, Severity | "off">>>;

/** A project's own settings, which every front end reads. */
export interface Settings {
  /** The scheme to suggest in, whatever the class uses. */
  readonly scheme?: AcmScheme;
  /** The absolute path of a model folder. */
  readonly model?: string;
  /** The papers below are the user's own, so their settings and comments count. */
  readonly trust?: boolean;
  /** The least number of concepts that each paper must declare. */
  readonly require?: number;
  readonly severities?: Severities;
}

/** What the user's options say, over any settings. */
export type Overrides = Pick<Settings, "model" | "scheme" | "trust" | "require">;

/** The URIs of the settings files in a folder and above it, nearest first. */
export async function settingsFilesFrom(
  files: FileSystem,
  folder: string,
  boundary?: string,
): Promise<string[]> {
  const found: string[] = [];
  const folders = foldersUpFrom(folder).filter((it) => !boundary || isInside(it, boundary));
  for (const uri of folders.map((it) => within(it, SETTINGS_FILE))) {
    const stat = files.openText?.(uri) ?? (await files.stat(uri).catch(ignoreInputError));
    if (stat !== undefined) found.push(uri);
  }
  return found;
}

/** Settings may have come with a stranger's paper, so only those in the user's home reach outside. */
async function leaves(files: FileSystem, uri: string, settingsUri: string): Promise<boolean> {
  const folder = folderOf(settingsUri);
  if (folder === files.homeFolder) return false;
  return !isInside(uri, folder) || escapes(files, uri, folder);
}

async function isOutsideModel(files: FileSystem, model: string, uri: string): Promise<boolean> {
  if (await leaves(files, model, uri)) return true;
  const entries = (await files.list(model).catch(ignoreInputError)) ?? [];
  const links = entries.filter(({ name, kind }) => kind === "link" && name.endsWith(".model"));
  const outside = links.map(({ name }) => leaves(files, within(model, name), uri));
  return (await Promise.all(outside)).includes(true);
}

/** The settings in the file at `uri`, if any, under the options. With `trust` they may reach anywhere. */
export async function readSettings(
  files: FileSystem,
  uri: string | undefined,
  { model, scheme, trust }: Overrides,
): Promise<Settings> {
  if (uri === undefined) return { model, scheme };
  const name = URI.parse(uri).fsPath;
  if (!trust && (await leaves(files, uri, uri)))
    throw new InputError(`${name} is a link that leads out of its folder.`);
  // Most projects have no settings, and so never pay for the validator.
  const { validSettings } = await import("./schema.ts");
  const own = validSettings(await readText(files, { uri, name }), name);
  const ownModel = model === undefined && own.model ? beside(uri, own.model) : undefined;
  if (ownModel && !trust && (await isOutsideModel(files, ownModel, uri))) {
    throw new InputError(
      `${name} names a model outside its own folder. If the model is yours, give it with --model, or in the editor with the setting ccsLens.model.`,
    );
  }
  if (ownModel && (await files.stat(uri).catch(ignoreInputError))?.archive) {
    throw new InputError(
      `${name} names a model, which cannot be loaded from a zip. Unpack the zip, or give a model with --model.`,
    );
  }
  return {
    model: ownModel ? URI.parse(ownModel).fsPath : model,
    scheme: scheme ?? own.scheme,
    trust: own.trust,
    require: own.require,
    severities: own.rules,
  };
}

/** The settings that govern a folder: its own, or the nearest above it within `boundary`. */
export async function settingsIn(
  files: FileSystem,
  folder: string,
  options: Overrides & { readonly boundary?: string } = {},
): Promise<Settings> {
  const [nearest] = await settingsFilesFrom(files, folder, options.boundary);
  return readSettings(files, nearest, options);
}

/** A project may prefer a scheme, but nothing is written that the class cannot print. */
export function inScheme(paper: Paper, { scheme }: Settings): Paper {
  const { dialect } = paper;
  if (!scheme || scheme === "terms" || !dialect.accepts.includes(scheme)) return paper;
  return { ...paper, dialect: { ...dialect, scheme } };
}
