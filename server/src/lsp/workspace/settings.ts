import { isAbsolute, resolve } from "node:path";
import { pathOf } from "../../node/files/disk.ts";
import { folderOf } from "../../paper/uri.ts";
import type { Service } from "../../service/service.ts";
import { SETTINGS_FILE, type Settings } from "../../service/settings/settings.ts";
import { memoize } from "../../memoize.ts";
import type { Client } from "../client.ts";
import type { Workspace } from "./workspace.ts";

/** The `ccsLens` section. package.json describes each setting. */
interface EditorSettings {
  readonly opinions?: boolean;
  readonly codeLens?: boolean;
  readonly learnFromChoices?: boolean;
  readonly rules?: Settings["severities"];
  readonly model?: string;
}

export interface PaperSettings extends Settings {
  /** Where `model` comes from, for a message. */
  readonly modelNamedBy: string;
  readonly opinions: boolean;
  readonly codeLens: boolean;
  readonly learnFromChoices: boolean;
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
    private readonly service: Service,
    private readonly client: Client,
    private readonly workspace: Workspace,
  ) {}

  /** `pushed` counts only for a client that cannot be asked. */
  change(pushed: unknown): void {
    this.#pushed = (pushed as { ccsLens?: EditorSettings } | null)?.ccsLens;
    this.#ofFolder.clear();
  }

  async of(root: string, boundary: string): Promise<PaperSettings> {
    const folder = this.workspace.foldersOf(root).at(-1);
    const editor = (await this.#ofFolder(folder ?? "")) ?? {};
    const project = await this.service
      .settings(folderOf(root), { boundary })
      .catch((error: unknown): Settings => {
        this.client.warn(error, "It is ignored.");
        return {};
      });
    const mayNameModel = this.client.options.trusted !== false && root.startsWith("file:");
    let model = editor.model && isAbsolute(editor.model) ? editor.model : undefined;
    if (mayNameModel && folder && editor.model) model = resolve(pathOf(folder), editor.model);
    if (mayNameModel && project.model) model = project.model;
    return {
      model,
      modelNamedBy: model === project.model ? SETTINGS_FILE : "ccsLens.model",
      scheme: project.scheme,
      require: project.require,
      severities: { ...editor.rules, ...project.severities },
      opinions: editor.opinions ?? true,
      codeLens: editor.codeLens ?? true,
      learnFromChoices: editor.learnFromChoices ?? false,
    };
  }
}
