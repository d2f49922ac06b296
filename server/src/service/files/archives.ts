/** Makes each zip a folder that can only be read. Nothing is unpacked to disk. */
import { LRUCache } from "lru-cache";
import { URI } from "vscode-uri";
import type { ArchivedFile, ArchivedFolder, ByteSource } from "../../formats/format.ts";
import { ZIP, ZIP_LIMITS } from "../../formats/zip/format.ts";
import { ignoreInputError, InputError } from "../../input-error.ts";
import { folderOf, hasExtension, within } from "../../paper/uri.ts";
import type { Host } from "../ports.ts";
import type { FileStat, FileSystem } from "./file-system.ts";

/** A zip, or something in one. */
interface Member {
  /** The innermost zip that holds it, or that it is. */
  readonly archive: string;
  readonly real: string;
  readonly size: number;
  /** A zip is opened only when its content is needed. */
  readonly content: ArchivedFile | (() => Promise<ArchivedFolder>) | undefined;
}

const isArchiveName = (name: string): boolean => hasExtension(name, ZIP.extensions);

const kindOf = (file: ArchivedFile): FileStat["kind"] => (file.isLink ? "other" : "file");

/** The host, with each zip as a folder. */
export const withArchives = <H extends Host>(host: H): H => ({
  ...host,
  files: archiveFiles(host.files),
});

function archiveFiles(files: FileSystem): FileSystem {
  // A run goes through its zips one at a time, so only those around the current file are kept.
  const opened = new LRUCache<string, Promise<ArchivedFolder>>({ max: ZIP_LIMITS.nesting + 1 });
  function open(key: string, source: () => Promise<ByteSource>): Promise<ArchivedFolder> {
    const folder = opened.get(key) ?? source().then(async (it) => (await ZIP.load()).open(it));
    opened.set(key, folder);
    return folder;
  }

  /** Follows a path inside the zip file at `outer`, and through the zips that it holds. */
  async function descend(outer: string, stat: FileStat, steps: readonly string[]): Promise<Member> {
    const read: ByteSource["read"] = (offset, length) => files.readRange(outer, offset, length);
    const version = `${stat.real} ${stat.size} ${stat.modified ?? ""}`;
    let content: Member["content"] = () =>
      open(version, () => Promise.resolve({ size: stat.size, read }));
    let [inner, nesting, size] = ["", 1, stat.size];
    for (const [at, step] of steps.entries()) {
      const folder: ArchivedFolder | undefined =
        typeof content === "function" ? await content() : undefined;
      const child: ArchivedFile | ArchivedFolder | undefined = folder?.get(step.normalize());
      size = child instanceof Map ? 0 : (child?.size ?? 0);
      if (child instanceof Map) content = () => Promise.resolve(child);
      else if (!child || child.isLink || !isArchiveName(step)) content = child;
      else {
        if (++nesting > ZIP_LIMITS.nesting)
          throw new InputError(
            `zips lie inside one another deeper than the limit of ${ZIP_LIMITS.nesting}.`,
          );
        const path = (inner = steps.slice(0, at + 1).join("/"));
        content = () => open(`${version} ${path}`, child.open);
      }
    }
    return {
      archive: within(outer, inner),
      real: within(stat.real, steps.join("/")),
      size,
      content,
    };
  }

  /** Undefined for what is neither a zip nor in one. A real folder may be named like a zip. */
  async function memberAt(uri: string): Promise<Member | undefined> {
    const parsed = URI.parse(uri);
    const steps = parsed.path.split("/");
    for (const [at, step] of steps.entries()) {
      if (!isArchiveName(step)) continue;
      const outer = parsed.with({ path: steps.slice(0, at + 1).join("/") }).toString();
      const stat = await files.stat(outer);
      if (stat?.kind === "file") return descend(outer, stat, steps.slice(at + 1).filter(Boolean));
    }
    return undefined;
  }

  return {
    ...files,
    async stat(uri) {
      const member = await memberAt(uri);
      if (!member) return files.stat(uri);
      const { content, ...stat } = member;
      return (
        content && { ...stat, kind: typeof content === "function" ? "folder" : kindOf(content) }
      );
    },
    async read(uri) {
      const member = await memberAt(uri);
      if (!member) return files.read(uri);
      if (typeof member.content === "object") return member.content.read();
      throw new InputError("no such file.");
    },
    async list(uri) {
      const member = await memberAt(uri);
      if (!member) return files.list(uri);
      if (typeof member.content !== "function") throw new InputError("not a directory.");
      const children = [...(await member.content())];
      return children.map(([name, it]) => ({
        name,
        kind: it instanceof Map ? "folder" : kindOf(it),
      }));
    },
    async replace(replacements) {
      for (const { uri, name } of replacements)
        if (await memberAt(uri))
          throw new InputError(`${name} lies in a zip, which is never rewritten.`);
      return files.replace(replacements);
    },
  };
}

/** The folder itself or, if it lies in a zip, the nearest one that does not. */
export async function outsideArchives(files: FileSystem, folder: string): Promise<string> {
  const { archive } = (await files.stat(folder).catch(ignoreInputError)) ?? {};
  return archive ? outsideArchives(files, folderOf(archive)) : folder;
}
