import { memoize } from "../../memoize.ts";
import { baseName } from "../../paper/uri.ts";
import type { FileSystem } from "../../service/files/file-system.ts";
import type { Client } from "../client.ts";
import { ListFolder, ReadFile } from "../protocol.ts";
import type { Buffers } from "./buffers.ts";

export interface EditorFiles extends FileSystem {
  /** Each answer about a virtual file may cross a network, so it is kept until this is called. */
  readonly clearCache: () => void;
}

/** The files as the editor has them: unsaved, on disk, or on a virtual file system. */
export function editorFiles(disk: FileSystem, client: Client, buffers: Buffers): EditorFiles {
  const { connection, options } = client;
  const isServed = (uri: string): boolean => !!options.servesFiles && !uri.startsWith("untitled:");
  const fetchBytes = memoize(async (uri) => {
    const base64 = isServed(uri) ? await connection.sendRequest(ReadFile, { uri }) : null;
    return base64 === null ? undefined : Buffer.from(base64, "base64");
  });
  const fetchListing = memoize(async (uri) => {
    const uris = isServed(uri) ? await connection.sendRequest(ListFolder, { uri }) : [];
    return uris.map((file) => ({ name: baseName(file), kind: "file" as const }));
  });
  const isOnDisk = (uri: string): boolean => uri.startsWith("file:");
  return {
    ...disk,
    openText: (uri) => buffers.get(uri)?.getText(),
    async stat(uri) {
      if (isOnDisk(uri)) return disk.stat(uri);
      const bytes = await fetchBytes(uri);
      if (bytes) return { kind: "file", size: bytes.length, real: uri };
      const isFolder = (await fetchListing(uri)).length > 0;
      return isFolder ? { kind: "folder", size: 0, real: uri } : undefined;
    },
    read: async (uri) =>
      isOnDisk(uri) ? disk.read(uri) : ((await fetchBytes(uri)) ?? new Uint8Array()),
    readRange: async (uri, offset, length) =>
      isOnDisk(uri)
        ? disk.readRange(uri, offset, length)
        : new Uint8Array((await fetchBytes(uri))?.subarray(offset, offset + length) ?? []),
    list: (uri) => (isOnDisk(uri) ? disk.list(uri) : fetchListing(uri)),
    clearCache() {
      fetchBytes.clear();
      fetchListing.clear();
    },
  };
}
