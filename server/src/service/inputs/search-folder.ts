import type { Format } from "../../formats/format.ts";
import { LITERATE_EXTENSIONS } from "../../formats/latex/format.ts";
import { formatByName } from "../../formats/registry.ts";
import { ignoreInputError } from "../../input-error.ts";
import { hasExtension, within } from "../../paper/uri.ts";
import { escapes } from "../files/bounded-files.ts";
import type { FileSystem, FolderEntry, Location } from "../files/file-system.ts";
import { locate } from "../files/locations.ts";
import { naming } from "../files/read-file.ts";
import { leadsOut, skippedFor, type InputFile, type Skipped } from "./input.ts";

/** Hidden files, Word's lock files, and tools' folders. */
const NEVER_PAPERS = /^(?:\..*|~\$.*|node_modules|__MACOSX|_extensions|renv)$/i;
const ABOUT_PROJECT = /^(?:readme|changelog|licen[cs]e|contributing)(?:\.\w+)?$/i;
const FIGURE_FOLDER = /^(?:fig(?:ure)?s?|images?|imgs?|plots?|graphics|.*_files)$/i;
const BUILD_FOLDER = /^_?(?:build|out|output|book|manuscript)$/i;

/** Whether a file's name says that it describes a project, and is not a paper. */
export const isAboutProject = (name: string): boolean => ABOUT_PROJECT.test(name);

export interface Search {
  /** The files that may be papers, in the order of a numbered list. */
  readonly found: (InputFile | Skipped)[];
  /** The folders directly in the searched one, each of which may be a submission. */
  readonly folders: Location[];
}

/** A source's name without its extension, and its URI. */
type Stem = [stem: string, uri: string];

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, "");
const isAuthored = (format?: Format): boolean => format?.kind === "binary" && !!format.isAuthored;

export async function searchFolder(files: FileSystem, searched: Location): Promise<Search> {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const { found, folders }: Search = { found: [], folders: [] };

  /** A link to a folder is never followed: if that lies inside, it is searched anyway. */
  async function consider(file: Location, entry: FolderEntry, source = ""): Promise<void> {
    const format = formatByName(entry.name);
    const mayBePaper = format ? format.kind !== "corpus" : !entry.name.includes(".");
    if (entry.kind === "link") {
      const isFolder = (await files.stat(file.uri).catch(ignoreInputError))?.kind === "folder";
      const outside = await escapes(files, file.uri, searched.uri);
      if (outside && (isFolder || (format && mayBePaper)))
        found.push({ ...leadsOut(file, searched), minor: isFolder });
      if (outside || isFolder) return;
    }
    const isMade = format?.kind !== "source" || hasExtension(source, LITERATE_EXTENSIONS);
    const madeFrom = isMade && source && source !== file.uri ? source : undefined;
    if (mayBePaper) found.push({ ...file, format: format?.name, searched, madeFrom });
  }

  /** `above` holds the sources of the parent folder, if they are built into this one. */
  async function walk(folder: Location, above: Stem[], figures: boolean): Promise<void> {
    const entries = (await naming(folder.name, files.list(folder.uri)))
      .filter(({ name }) => !NEVER_PAPERS.test(name) && !isAboutProject(name))
      .sort((a, b) => compare(a.name, b.name));
    const sources = entries
      .filter(({ name }) => formatByName(name)?.kind === "source")
      .map(({ name }): Stem => [stemOf(name), within(folder.uri, name)]);
    const literate = sources.filter(([, uri]) => hasExtension(uri, LITERATE_EXTENSIONS));
    const documents = entries
      .filter(({ name, kind }) => kind === "file" && isAuthored(formatByName(name)))
      .map(({ name }): Stem => [stemOf(name), within(folder.uri, name)]);
    const byStem = new Map([...documents, ...above, ...sources, ...literate]);
    for (const entry of entries) {
      const { name, kind } = entry;
      const file = locate(folder, within(folder.uri, name));
      if (kind === "folder") {
        const [isFigures, isBuild] = [FIGURE_FOLDER.test(name), BUILD_FOLDER.test(name)];
        if (folder === searched && !isFigures && !isBuild) folders.push(file);
        const holdsFigures = figures || (isFigures && sources.length > 0);
        await walk(file, isBuild ? sources : [], holdsFigures).catch((error: unknown) =>
          found.push(skippedFor(error, file)),
        );
      } else if (!figures || formatByName(name)?.kind === "source") {
        await consider(file, entry, byStem.get(stemOf(name)));
      }
    }
  }

  await walk(searched, [], false);
  return { found, folders };
}
