import type { Format } from "../../formats/format.ts";
import { LITERATE_EXTENSIONS } from "../../formats/latex/format.ts";
import { formatByName } from "../../formats/registry.ts";
import { ZIP } from "../../formats/zip/format.ts";
import { ignoreInputError } from "../../input-error.ts";
import { hasExtension, within } from "../../paper/uri.ts";
import { escapes } from "../files/bounded-files.ts";
import type { FileSystem, FolderEntry, Location } from "../files/file-system.ts";
import { locate } from "../files/locations.ts";
import { naming, requireStat } from "../files/read-file.ts";
import type { Host } from "../ports.ts";
import { Allowance, OverAllowance } from "./allowance.ts";
import { leadsOut, skippedFor, type InputFile, type Skipped } from "./input.ts";
import { belongsToPaper, isPicture, stemOf, visitOf, type Visit } from "./search-archives.ts";

/** Hidden files, Word's lock files, and tools' folders. */
const NEVER_PAPERS = /^(?:\..*|~\$.*|node_modules|__MACOSX|_extensions|renv)$/i;
const ABOUT_PROJECT = /^(?:readme|changelog|licen[cs]e|contributing)(?:\.\w+)?$/i;
const FIGURE_FOLDER = /^(?:fig(?:ure)?s?|images?|imgs?|plots?|graphics|.*_files)$/i;
/** The dot in "2401.01234v2" or in "Smith et al. 2024" starts no extension. */
const EXTENSION = /\.\d?[a-z][^. ]*$/i;
/** Extensions that tell no format. Such a file may be a submission only in the searched folder itself. */
const VAGUE_EXTENSION = /\.(?:txt|text|xml|mdx)$/i;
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

const isAuthored = (format?: Format): boolean => format?.kind === "binary" && !!format.isAuthored;

/** The searched folder, or a zip in it. What a paper includes must lie within it. */
interface Scope {
  readonly root: Location;
  /** Present in a zip. */
  readonly allowance?: Allowance;
}

/** A folder that is searched. `figures` says that it holds a paper's figures. */
type Place = Visit & Scope & { readonly figures: boolean };

function mayBePaper(name: string, isOnTop: boolean): boolean {
  const format = formatByName(name);
  if (format) return format.kind !== "corpus";
  return !EXTENSION.test(name) || (isOnTop && VAGUE_EXTENSION.test(name));
}

async function entriesOf(files: FileSystem, folder: Location): Promise<FolderEntry[]> {
  const entries = await naming(folder.name, files.list(folder.uri));
  return entries.filter(({ name }) => !NEVER_PAPERS.test(name));
}

/** Many zips hold one folder and nothing else, which is then what the user means. */
export async function withoutWrapper<Named extends Location>(
  files: FileSystem,
  folder: Named,
): Promise<Named> {
  if (!(await files.stat(folder.uri))?.archive) return folder;
  const [only, another] = await entriesOf(files, folder);
  if (another || only?.kind !== "folder") return folder;
  return withoutWrapper(files, { ...folder, ...locate(folder, within(folder.uri, only.name)) });
}

export async function searchFolder(host: Host, searched: Location): Promise<Search> {
  const { files } = host;
  const { compare } = new Intl.Collator("en", { numeric: true });
  const { found, folders }: Search = { found: [], folders: [] };
  const sizeOf = async (uri: string): Promise<number> => (await files.stat(uri))?.size ?? 0;

  /** A link to a folder is never followed: if that lies inside, it is searched anyway. */
  async function mayFollow(file: Location, isPaperName: boolean): Promise<boolean> {
    const stat = await files.stat(file.uri).catch(ignoreInputError);
    const isFolder = stat?.kind === "folder" && stat.archive !== file.uri;
    const outside = await escapes(files, file.uri, searched.uri);
    if (outside && (isFolder || isPaperName))
      found.push({ ...leadsOut(file, searched), minor: isFolder });
    return !outside && !isFolder;
  }

  async function consider(
    place: Place,
    file: Location,
    entry: FolderEntry,
    source = "",
  ): Promise<void> {
    const { root, allowance } = place;
    const format = formatByName(entry.name);
    const isCandidate = mayBePaper(entry.name, place.folder === searched);
    if (entry.kind === "link" && !(await mayFollow(file, !!format && isCandidate))) return;
    if (!isCandidate) return;
    if (format?.kind === "archive" && !(await belongsToPaper(files, entry.name, place)))
      return walkArchive(place, file);
    if (allowance && format?.kind !== "source" && format?.kind !== "archive") {
      if (await isPicture(entry.name, place)) return;
      allowance.spendOnFile(await sizeOf(file.uri));
    }
    const isMade = format?.kind !== "source" || hasExtension(source, LITERATE_EXTENSIONS);
    const madeFrom = isMade && source && source !== file.uri ? source : undefined;
    found.push({ ...file, format: format?.name, searched, boundary: root.uri, madeFrom });
  }

  /** One folder must not stop the search, but a zip that is refused ends there. */
  const skip = (folder: Location) => (error: unknown) => {
    if (error instanceof OverAllowance) throw error;
    found.push(skippedFor(error, folder));
  };

  async function walkArchive(parent: Place, zip: Location): Promise<void> {
    if (parent.folder === searched) folders.push(zip);
    const size = await sizeOf(zip.uri).catch(ignoreInputError);
    const allowance = new Allowance(size ?? 0, parent.allowance);
    const before = found.length;
    await walk(zip, { parent, root: zip, allowance, figures: false }).catch((error: unknown) => {
      if (error instanceof OverAllowance && error.allowance !== allowance) throw error;
      const refusal = skippedFor(error, zip);
      // Further down it may be a repository's data, which `Accounting` can tell.
      const isSubmission = parent.folder === searched || parent.allowance;
      const file = {
        ...zip,
        format: ZIP.name,
        searched,
        boundary: searched.uri,
        refusal: refusal.skipped,
      };
      found.splice(before, Infinity, isSubmission ? refusal : file);
    });
  }

  /** `above` holds the sources of the parent folder, if they are built into this one. */
  async function walk(
    folder: Location,
    where: Scope & Pick<Place, "parent" | "figures">,
    above: Stem[] = [],
  ): Promise<void> {
    const listed = await entriesOf(files, folder);
    const entries = listed
      .filter(({ name }) => !isAboutProject(name))
      .filter(({ name, kind }) => kind !== "file" || mayBePaper(name, folder === searched))
      .sort((a, b) => compare(a.name, b.name));
    const sources = entries
      .filter(({ name }) => formatByName(name)?.kind === "source")
      .map(({ name }): Stem => [stemOf(name), within(folder.uri, name)]);
    const literate = sources.filter(([, uri]) => hasExtension(uri, LITERATE_EXTENSIONS));
    const documents = entries
      .filter(({ name, kind }) => kind === "file" && isAuthored(formatByName(name)))
      .map(({ name }): Stem => [stemOf(name), within(folder.uri, name)]);
    const byStem = new Map([...documents, ...above, ...sources, ...literate]);
    const place = { ...where, ...visitOf(host, folder, where, entries) };
    where.allowance?.spendOnEntries(listed.length);
    for (const [, uri] of sources) where.allowance?.spendOnFile(await sizeOf(uri));
    for (const entry of entries) {
      const { name, kind } = entry;
      const file = locate(folder, within(folder.uri, name));
      if (kind === "folder") {
        const [isFigures, isBuild] = [FIGURE_FOLDER.test(name), BUILD_FOLDER.test(name)];
        if (folder === searched && !isFigures && !isBuild) folders.push(file);
        const figures = place.figures || (isFigures && sources.length > 0);
        await walk(file, { ...where, parent: place, figures }, isBuild ? sources : []).catch(
          skip(file),
        );
      } else if (!place.figures || formatByName(name)?.kind === "source") {
        await consider(place, file, entry, byStem.get(stemOf(name)));
      }
    }
  }

  const { archive } = await requireStat(files, searched);
  const allowance = archive ? new Allowance(await sizeOf(archive)) : undefined;
  await walk(searched, { parent: undefined, root: searched, allowance, figures: false });
  return { found, folders };
}
