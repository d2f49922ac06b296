import { posix } from "node:path";
import type { InitializeParams, WorkspaceFoldersChangeEvent } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { diskFiles, refuseOversize, SIZE_LIMITS } from "../../node/files/disk.ts";
import { decodeText } from "../../node/files/text.ts";
import type { Files } from "../../paper/files.ts";
import { memoize } from "../../memoize.ts";
import { canonical, type Buffers } from "./buffers.ts";
import type { Client } from "../client.ts";
import { ListFolder, ReadFile } from "../protocol.ts";

export function holds(folderUri: string, uri: string): boolean {
  const [folder, file] = [URI.parse(folderUri), URI.parse(uri)];
  return (
    folder.scheme === file.scheme &&
    folder.authority === file.authority &&
    posix.join(file.path, "/").startsWith(posix.join(folder.path, "/"))
  );
}

/** The workspace's folders, and the files in them: unsaved, on disk or on a virtual file system. */
export class Workspace {
  #folders: string[];

  constructor(
    private readonly client: Client,
    private readonly buffers: Buffers,
    params: Pick<InitializeParams, "workspaceFolders"> & { rootUri?: string | null },
  ) {
    const { workspaceFolders, rootUri } = params;
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    this.#folders = folders.map(canonical);
  }

  changeFolders({ added, removed }: WorkspaceFoldersChangeEvent): void {
    const gone = removed.map(({ uri }) => canonical(uri));
    const kept = this.#folders.filter((folder) => !gone.includes(folder));
    this.#folders = [...kept, ...added.map(({ uri }) => canonical(uri))];
  }

  /** The workspace folders that hold a file, outermost first. */
  foldersOf(uri: string): string[] {
    return this.#folders.filter((folder) => holds(folder, uri)).sort((a, b) => a.length - b.length);
  }

  /** The files within a folder, or the one document that has no folder. Buffers come first. */
  filesIn(boundary: string): Files {
    const { scheme, fsPath } = URI.parse(boundary);
    const stored = scheme === "file" ? diskFiles(fsPath) : this.#virtualFiles();
    return {
      read: async (uri) => {
        if (!holds(boundary, uri)) return undefined;
        const text = this.buffers.get(uri)?.getText();
        if (text === undefined) return stored.read(uri);
        refuseOversize(URI.parse(uri).path, text.length, SIZE_LIMITS.source);
        return text;
      },
      list: async (folder) => (holds(boundary, folder) ? stored.list(folder) : []),
    };
  }

  /** A file on a virtual file system, through the client. */
  async fetch(uri: string, megabytes: number): Promise<Uint8Array | undefined> {
    if (!this.client.options.servesFiles) return undefined;
    const base64 = await this.client.connection.sendRequest(ReadFile, { uri });
    if (base64 === null) return undefined;
    refuseOversize(URI.parse(uri).path, Buffer.byteLength(base64, "base64"), megabytes);
    return Buffer.from(base64, "base64");
  }

  /** Each answer may cross a network, so it is kept for as long as these `Files` are. */
  #virtualFiles(): Files {
    const { connection, options } = this.client;
    return {
      read: memoize(async (uri) => {
        const bytes = await this.fetch(uri, SIZE_LIMITS.source);
        return bytes && decodeText(bytes, URI.parse(uri).path);
      }),
      list: memoize(async (uri) =>
        options.servesFiles ? connection.sendRequest(ListFolder, { uri }) : [],
      ),
    };
  }
}
