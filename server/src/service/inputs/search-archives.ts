/** What a search needs to know about the zips that it meets. */
import type { Format } from "../../formats/format.ts";
import { readPaper } from "../../formats/read-paper.ts";
import { formatByName } from "../../formats/registry.ts";
import { ignoreInputError } from "../../input-error.ts";
import { FileGraph } from "../../paper/file-graph.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName, folderOf, within } from "../../paper/uri.ts";
import { boundedFiles } from "../files/bounded-files.ts";
import type { FileSystem, FolderEntry, Location } from "../files/file-system.ts";
import type { Host } from "../ports.ts";
import { picturesOf } from "./accounting.ts";

/** A folder that a search has entered. */
export interface Visit {
  readonly folder: Location;
  readonly parent: Visit | undefined;
  /** The names of its PDFs and Word files, without the extension. */
  readonly documents: ReadonlySet<string>;
  /** Its first two papers that have a source in it. They are read when first asked for. */
  readonly papers: () => Promise<readonly Paper[]>;
}

export const stemOf = (name: string): string => name.replace(/\.[^.]*$/, "");

async function firstPapers(
  { files, models }: Host,
  boundary: Location,
  sources: readonly string[],
): Promise<Paper[]> {
  const graph = new FileGraph(boundedFiles(files, boundary));
  const papers: Paper[] = [];
  for (const uri of sources) {
    if (papers.length === 2) break;
    if (papers.some((paper) => paper.sources.has(uri))) continue;
    const paper = await readPaper(uri, graph, models.schemes).catch(ignoreInputError);
    const isNew = paper?.isPaper && !papers.some((it) => it.uri === paper.uri);
    if (isNew && folderOf(paper.uri) === folderOf(uri)) papers.push(paper);
  }
  return papers;
}

export function visitOf(
  host: Host,
  folder: Location,
  { parent, root }: { readonly parent: Visit | undefined; readonly root: Location },
  entries: readonly FolderEntry[],
): Visit {
  const named = (kind: Format["kind"]): string[] =>
    entries.map(({ name }) => name).filter((name) => formatByName(name)?.kind === kind);
  const sources = (): string[] => named("source").map((name) => within(folder.uri, name));
  let papers: Promise<Paper[]> | undefined;
  return {
    folder,
    parent,
    documents: new Set(named("binary").map(stemOf)),
    papers: () => (papers ??= firstPapers(host, root, sources())),
  };
}

/** As submission systems name their files and folders: `17`, `conf26-paper17.zip`. */
const NUMBERED = /(?:^|paper|submission)[-_ ]?\d{1,5}(?:\.zip)?$/i;
const SUPPLEMENT = /supp|art[ie]fact|appendix|\b(?:code|data|videos?)\b/i;
const BACKUP = /^(?:backups?|old)(?![a-z])/i;

/**
 * Whether a zip is a backup, a supplement or the source of a paper that lies beside it or above it.
 * Such a zip is not opened. If no paper turns out to be there, `Accounting` reports it.
 */
export async function belongsToPaper(
  files: FileSystem,
  name: string,
  visit: Visit,
): Promise<boolean> {
  // In a submission's own folder, the source in a zip is paired with the PDF instead.
  if (!visit.parent && visit.documents.has(stemOf(name))) return true;
  if (visit.documents.size > 0 && SUPPLEMENT.test(name) && !NUMBERED.test(name)) return true;
  return liesInProject(files, name, visit);
}

async function liesInProject(
  files: FileSystem,
  name: string,
  { folder, parent, papers }: Visit,
): Promise<boolean> {
  if (BACKUP.test(name)) return true;
  const { length } = await papers();
  if (parent) return length > 0 || liesInProject(files, baseName(folder.uri), parent);
  // The searched folder itself may be a collection of submissions.
  if (NUMBERED.test(name)) return false;
  return length === 1 || !!(await files.stat(within(folder.uri, ".git")));
}

/** Whether a paper in the folder or above it shows this file as a picture. */
export async function isPicture(name: string, visit: Visit | undefined): Promise<boolean> {
  if (!visit) return false;
  const papers = await visit.papers();
  return (
    papers.some((paper) => picturesOf(paper).includes(stemOf(name))) ||
    isPicture(name, visit.parent)
  );
}
