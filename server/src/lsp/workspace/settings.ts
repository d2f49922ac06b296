import { isAbsolute, resolve } from "node:path";
import { URI, Utils } from "vscode-uri";
import { pathOf } from "../../node/files/disk.ts";
import {
  namesOutsideModel,
  parseSettings,
  SETTINGS_FILE,
  type Settings,
} from "../../node/settings/settings.ts";
import { InputError } from "../../input-error.ts";
import type { Files } from "../../paper/files.ts";
import { memoize } from "../../memoize.ts";
import type { Client } from "../client.ts";
import { holds, type Workspace } from "./workspace.ts";

/** The `ccsLens` section. package.json describes each setting. */
interface EditorSettings {
  readonly opinions?: boolean;
  readonly codeLens?: boolean;
  readonly learnFromChoices?: boolean;
  readonly rules?: Settings["severities"];
  readonly model?: string;
}

export interface PaperSettings extends Settings {
  readonly opinions: boolean;
  readonly codeLens: boolean;
  readonly learnFromChoices: boolean;
}

async function projectSettings(root: string, boundary: string, files: Files): Promise<Settings> {
  let folder = URI.parse(root);
  while (folder.path !== Utils.dirname(folder).path) {
    folder = Utils.dirname(folder);
    if (!holds(boundary, folder.toString())) break;
    const file = Utils.joinPath(folder, SETTINGS_FILE);
    const text = await files.read(file.toString());
    if (text === undefined) continue;
    const settings = await parseSettings(text, file.fsPath);
    if (!namesOutsideModel(settings, file.fsPath)) return settings;
    throw new InputError(
      `${file.fsPath} names a model outside its own folder, which only the setting ccsLens.model may do.`,
    );
  }
  return {};
}

/** The editor's settings, under those of the paper's own `.ccs-lens.json`. */
export class Configuration {
  #pushed: EditorSettings | undefined;
  readonly #ofFolder = memoize(async (folder): Promise<EditorSettings | null | undefined> => {
    const { capabilities, connection } = this.client;
    if (!capabilities.workspace?.configuration) return this.#pushed;
    const item = { section: "ccsLens", scopeUri: folder || undefined };
    return (await connection.workspace.getConfiguration(item).catch(() => null)) as EditorSettings;
  });

  constructor(
    private readonly client: Client,
    private readonly workspace: Workspace,
  ) {}

  /** `pushed` counts only for a client that cannot be asked. */
  change(pushed: unknown): void {
    this.#pushed = (pushed as { ccsLens?: EditorSettings } | null)?.ccsLens;
    this.#ofFolder.clear();
  }

  async of(root: string, boundary: string, files: Files): Promise<PaperSettings> {
    const folder = this.workspace.foldersOf(root).at(-1);
    const editor = (await this.#ofFolder(folder ?? "")) ?? {};
    const project = await projectSettings(root, boundary, files).catch(
      (error: unknown): Settings => {
        this.client.warn(error, "It is ignored.");
        return {};
      },
    );
    const mayNameModel = this.client.options.trusted !== false && root.startsWith("file:");
    let model = editor.model && isAbsolute(editor.model) ? editor.model : undefined;
    if (mayNameModel && folder && editor.model) model = resolve(pathOf(folder), editor.model);
    if (mayNameModel && project.model) model = project.model;
    return {
      model,
      scheme: project.scheme,
      severities: { ...editor.rules, ...project.severities },
      opinions: editor.opinions ?? true,
      codeLens: editor.codeLens ?? true,
      learnFromChoices: editor.learnFromChoices ?? true,
    };
  }
}
