import type { InitializeParams, WorkspaceFoldersChangeEvent } from "vscode-languageserver";
import { canonical, isInside } from "../../paper/uri.ts";

/** The workspace's folders. */
export class Workspace {
  #folders: string[];

  constructor(params: Pick<InitializeParams, "workspaceFolders"> & { rootUri?: string | null }) {
    const { workspaceFolders, rootUri } = params;
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    this.#folders = folders.map(canonical);
  }

  get firstFolder(): string | undefined {
    return this.#folders[0];
  }

  changeFolders({ added, removed }: WorkspaceFoldersChangeEvent): void {
    const gone = removed.map(({ uri }) => canonical(uri));
    const kept = this.#folders.filter((folder) => !gone.includes(folder));
    this.#folders = [...kept, ...added.map(({ uri }) => canonical(uri))];
  }

  /** The workspace folders that hold a file, outermost first. */
  foldersOf(uri: string): string[] {
    return this.#folders.filter((it) => isInside(uri, it)).sort((a, b) => a.length - b.length);
  }
}
