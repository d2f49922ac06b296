import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Files } from "../../paper/files.ts";
import { HIGHEST_ROOT } from "../../formats/latex/read/project.ts";
import type { Paper } from "../../paper/paper.ts";
import { PaperReader } from "../../paper/reader.ts";
import { diskFiles, isInside, uriOf } from "../files/disk.ts";
import { foldersUpFrom, SETTINGS_FILE } from "../settings/settings.ts";
import { schemes } from "../shipped.ts";
import { listSideFiles } from "./collections.ts";
import { isPart, type InputFile } from "./input-file.ts";

const NO_FILES: Files = { read: () => Promise.resolve(undefined), list: () => Promise.resolve([]) };

/** A source's paper, and the files that it may reach. */
export interface Project {
  readonly paper: Paper;
  readonly files: Files;
  /** The URI of a file that it asks for and may not reach. */
  readonly refused?: string;
}

/** The repository or folder with settings in which the user works, if the file is in it too. */
function workingProject(folders: readonly string[]): string | undefined {
  const marked = folders.find((above) =>
    [".git", SETTINGS_FILE].some((mark) => existsSync(join(above, mark))),
  );
  return marked && marked !== homedir() && isInside(process.cwd(), marked) ? marked : undefined;
}

/** Reads through `files`. The format is told only where the name does not tell it. */
export function readThrough(
  files: Files,
  uri: string,
  { format, bytes }: InputFile,
): Promise<Paper> {
  const told = bytes && (format === "latex" ? "latex" : "markdown");
  return new PaperReader(files, schemes).read(uri, told);
}

/**
 * Reads a file that the user named, within the right bound: the project in which the user works, or
 * else the folder of the paper's root. `within` reads it with a given folder as the bound.
 */
export async function readBounded<Read extends { readonly paper: Paper }>(
  path: string,
  within: (boundary: string) => Promise<Read>,
): Promise<Read> {
  const folders = foldersUpFrom(dirname(path));
  const project = workingProject(folders);
  const nearest = await within(project ?? dirname(resolve(path)));
  if (project ?? nearest.paper.isPaper) return nearest;
  const uri = uriOf(path);
  for (const folder of folders.slice(1, 1 + HIGHEST_ROOT)) {
    const wider = await within(folder);
    if (wider.paper.uri !== uri && wider.paper.sources.has(uri)) return wider;
  }
  return nearest;
}

/** Reads the paper of which `file`, holding `text`, is the root or a part. */
export function readProject(file: InputFile, text: string): Promise<Project> {
  const uri = uriOf(file.path);
  const seeksRoot = isPart(file, text);
  const within = async (boundary?: string): Promise<Project> => {
    const outside: string[] = [];
    const disk =
      boundary === undefined ? NO_FILES : diskFiles(boundary, (uri) => outside.push(uri));
    const files: Files = {
      read: async (wanted) => (wanted === uri ? text : disk.read(wanted)),
      // A part's root may be any one of a book's many files.
      list: seeksRoot ? (folder) => disk.list(folder) : listSideFiles(disk, boundary ?? ""),
    };
    const paper = await readThrough(files, uri, file);
    // LaTeX looks for `a.txt.tex` before `a.txt`.
    const [first, second] = outside;
    return {
      paper,
      files,
      refused: first === `${second}.tex` && /\.\w+\.tex$/.test(first) ? second : first,
    };
  };
  return file.bytes || file.searched ? within(file.searched) : readBounded(file.path, within);
}
