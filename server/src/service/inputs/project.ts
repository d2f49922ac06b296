/** What a paper's source may reach, and how it is read within that. */
import type { SourceFormat } from "../../formats/format.ts";
import { readPaper } from "../../formats/read-paper.ts";
import { ignoreInputError } from "../../input-error.ts";
import { FileGraph, HIGHEST_ROOT } from "../../paper/file-graph.ts";
import type { Files } from "../../paper/files.ts";
import { overlay, type Reread } from "../../paper/guard.ts";
import type { Paper } from "../../paper/paper.ts";
import { folderOf, foldersUpFrom, isInside, within } from "../../paper/uri.ts";
import { boundedFiles } from "../files/bounded-files.ts";
import type { FileSystem, Location } from "../files/file-system.ts";
import { locate } from "../files/locations.ts";
import { readText } from "../files/read-file.ts";
import type { Host } from "../ports.ts";
import { SETTINGS_FILE } from "../settings/settings.ts";

export interface SourcePaper {
  readonly paper: Paper;
  readonly reread: Reread;
  /** What it was read through. */
  readonly graph: FileGraph;
}

/** Reads the paper that a file of the graph belongs to. */
export async function readSource(
  { models: { schemes } }: Host,
  uri: string,
  format: SourceFormat,
  graph: FileGraph,
): Promise<SourcePaper> {
  const reread: Reread = (texts) =>
    readPaper(uri, graph.next(overlay(graph.files, texts)), schemes, format);
  return { paper: await readPaper(uri, graph, schemes, format), reread, graph };
}

/** The repository or folder with settings in which the user works, if it is one of these folders. */
async function workingProject(files: FileSystem, folders: string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const marks = [".git", SETTINGS_FILE].map((mark) => files.stat(within(folder, mark)));
    if (!(await Promise.all(marks)).some(Boolean)) continue;
    const isWorkedIn = folder !== files.homeFolder && isInside(files.workingFolder, folder);
    return isWorkedIn ? folder : undefined;
  }
  return undefined;
}

/**
 * Reads a file that the user named. Unless its `boundary` is known, it may reach the project in which
 * the user works, or else the folder of its paper's root. A file in a zip reaches that zip alone.
 */
export async function readInProject(
  host: Host,
  file: Location & { readonly boundary?: string },
  format: SourceFormat,
): Promise<SourcePaper & { readonly boundary: string }> {
  const readWithin = async (boundary: string): ReturnType<typeof readInProject> => {
    const bounded = boundedFiles(host.files, locate(file, boundary));
    // The file itself is read even if it is a link that leads out.
    const read: Files["read"] = (uri) =>
      uri === file.uri ? readText(host.files, file) : bounded.read(uri);
    const graph = new FileGraph({ ...bounded, read });
    return { ...(await readSource(host, file.uri, format, graph)), boundary };
  };
  const folders = foldersUpFrom(folderOf(file.uri));
  const { archive } = (await host.files.stat(file.uri).catch(ignoreInputError)) ?? {};
  const project = archive ?? file.boundary ?? (await workingProject(host.files, folders));
  const nearest = await readWithin(project ?? folderOf(file.uri));
  if (project ?? nearest.paper.isPaper) return nearest;
  for (const folder of folders.slice(1, 1 + HIGHEST_ROOT)) {
    const wider = await readWithin(folder);
    if (wider.paper.uri !== file.uri && wider.paper.sources.has(file.uri)) return wider;
  }
  return nearest;
}
