import { readdirSync, statSync, type Dirent } from "node:fs";
import { join, parse } from "node:path";
import { attempt, escapes, realPath } from "../files/disk.ts";
import {
  skippedFor,
  formatByName,
  packedFault,
  type Skipped,
  type InputFile,
} from "./input-file.ts";

const NEVER_PAPERS =
  /^(?:\..*|node_modules|__MACOSX|_extensions|renv|(?:readme|changelog|license|contributing)\.md)$/i;
const FIGURE_FOLDER = /^(?:fig(?:ure)?s?|images?|imgs?|plots?|graphics|.*_files)$/i;
const BUILD_FOLDER = /^_?(?:build|out|output|book|manuscript)$/i;

type Found = InputFile | Skipped;

const isSource = (name: string): boolean =>
  ["latex", "markdown"].includes(formatByName(name) ?? "");

/** The files below `searched` that may be papers, in the order of a numbered list. */
export function searchFolder(searched: string): Found[] {
  const { compare } = new Intl.Collator("en", { numeric: true });

  function entriesOf(folder: string): Dirent[] {
    return attempt(folder, () => readdirSync(folder, { withFileTypes: true }))
      .filter(({ name }) => !NEVER_PAPERS.test(name))
      .sort((a, b) => compare(a.name, b.name));
  }

  /** A link to a folder is never followed: if that lies inside, it is searched anyway. */
  function consider(path: string, entry: Dirent, twin: string | undefined): Found | undefined {
    const format = formatByName(path);
    const target = entry.isSymbolicLink() ? realPath(path) : undefined;
    const outside = entry.isSymbolicLink() && escapes(path, searched);
    if (target && statSync(target).isDirectory()) {
      return outside ? { ...leadsOut(path, searched), minor: true } : undefined;
    }
    const packed = packedFault(path);
    if (packed) return { ...packed, minor: true };
    if (!format || format === "corpus") return undefined;
    if (outside) return leadsOut(path, searched);
    return { path, format, searched, twin: format === "pdf" ? twin : undefined };
  }

  /** `above` holds, by stem, the sources of the parent folder whose PDFs are built into this one. */
  function* walk(
    folder: string,
    above: readonly [string, string][],
    figures: boolean,
  ): Generator<Found> {
    try {
      const entries = entriesOf(folder);
      const sources = entries
        .filter(({ name }) => isSource(name))
        .map(({ name }): [string, string] => [parse(name).name, join(folder, name)]);
      const twins = new Map([...above, ...sources]);
      for (const entry of entries) {
        const { name } = entry;
        const path = join(folder, name);
        if (entry.isDirectory()) {
          const holdsFigures = figures || (sources.length > 0 && FIGURE_FOLDER.test(name));
          yield* walk(path, BUILD_FOLDER.test(name) ? sources : [], holdsFigures);
        } else if (!figures || formatByName(name) !== "pdf") {
          const found = consider(path, entry, twins.get(parse(name).name));
          if (found) yield found;
        }
      }
    } catch (error) {
      yield skippedFor(error, folder);
    }
  }

  return [...walk(searched, [], false)];
}

export const leadsOut = (path: string, folder: string): Skipped => ({
  fault: `${path} is a link that leads out of ${folder}. If you trust it, name it alone.`,
});

/** The paths of the folders in `searched` that could each be a submission; none if it is no folder. */
export function foldersIn(searched: string): string[] {
  try {
    return readdirSync(searched, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .filter(
        ({ name }) => ![NEVER_PAPERS, FIGURE_FOLDER, BUILD_FOLDER].some((kind) => kind.test(name)),
      )
      .map(({ name }) => join(searched, name));
  } catch {
    // Reading it as an input says what is wrong.
    return [];
  }
}
