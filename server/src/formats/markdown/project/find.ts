import { enforce } from "../../../paper/limits.ts";
import type { UnreadFile } from "../../../paper/paper.ts";
import { isJoss } from "../front-matter.ts";
import { baseName, beside, folderOf } from "../../../paper/uri.ts";
import type { SourceFile } from "../source.ts";
import { pandocCommands } from "./commands.ts";
import { guessFiles, guessLatex } from "./guess.ts";
import type { MarkdownFiles } from "./markdown-files.ts";
import { Project } from "./project.ts";
import { referencesOf } from "./references.ts";
import { isHousekeeping, standsAlone, stemOf } from "./roles.ts";

/** How many folders above a part its root or its build file is looked for. */
const HIGHEST_ROOT = 2;

/** The paper that a file is part of, or that file alone if it is part of none. */
export async function projectOf(opened: SourceFile, files: MarkdownFiles): Promise<Project> {
  if (isHousekeeping(opened.uri)) return new Project(opened, [opened]);

  const holdsOpened = (project: Project): boolean =>
    project.sources.some(({ uri }) => uri === opened.uri);
  for (let up = 0; up <= HIGHEST_ROOT; up++) {
    const folder = beside(opened.uri, "../".repeat(up) || ".");
    for (const project of await builtIn(folder, opened, files))
      if (holdsOpened(project)) return project;
    if (standsAlone(opened)) continue;
    const isSettings = /^(?:_quarto|_metadata|myst)\.yml$/.test(baseName(opened.uri));
    const name = baseName(opened.uri).replace(/\.tex$/, "");
    const mentions = (text: string): boolean => isSettings || text.includes(name);
    for (const root of await files.search(folder, "markdown", mentions)) {
      // Chapters link to each other, and a link makes no part.
      const mayUse = isSettings || referencesOf(root).length > 0;
      if (!mayUse || root.uri === opened.uri || isHousekeeping(root.uri)) continue;
      const project = await guessedAround(root, files);
      if (holdsOpened(project)) return project;
    }
  }
  const project = await guessedAround(opened, files);
  return holdsOpened(project) ? project : new Project(opened, [opened]);
}

/** The papers that a folder's build files make. Commands with one root, such as for PDF and HTML, join. */
async function builtIn(
  folder: string,
  opened: SourceFile,
  files: MarkdownFiles,
): Promise<Project[]> {
  const papers = new Map<SourceFile, Set<SourceFile>>();
  const headers = new Map<SourceFile, SourceFile | undefined>();
  for (const { inputs, header } of await pandocCommands(folder, opened, files)) {
    const named = await Promise.all([...new Set(inputs)].map((uri) => files.source(uri)));
    const sources = await withReferences(
      named.filter((it) => it !== undefined),
      files,
    );
    const texts = sources.filter(({ kind, uri }) => kind === "markdown" && !isHousekeeping(uri));
    // A pattern rule names no text, and makes whichever is asked for.
    const isPattern = sources.every(({ kind }) => kind !== "markdown") && standsAlone(opened);
    const root = isPattern && folderOf(opened.uri) === folder ? opened : texts[0];
    if (!root) continue;
    papers.set(root, new Set([root, ...(papers.get(root) ?? []), ...sources]));
    if (header)
      headers.set(
        root,
        sources.find(({ uri }) => uri === header),
      );
  }
  const projects: Project[] = [];
  for (const [root, sources] of papers)
    projects.push(new Project(root, await withReferences([...sources], files), headers.get(root)));
  return projects;
}

async function guessedAround(file: SourceFile, files: MarkdownFiles): Promise<Project> {
  const isPandoc = !/\.(?:qmd|rmd)$/i.test(baseName(file.uri));
  const [root = file, ...rest] = isPandoc ? await guessFiles(file, files) : [];
  const sources = await withReferences([root, ...rest, ...(await settingsOf(root, files))], files);
  const project = new Project(root, sources);
  const namesItsOwn = sources.some(({ text }) => text.includes("\\ccsdesc")) || isJoss(project);
  if (!isPandoc || namesItsOwn || !(standsAlone(root) || rest.length > 0)) return project;
  return new Project(
    root,
    await withReferences([...sources, ...(await guessLatex(root, files))], files),
  );
}

/** The project files of Quarto and MyST that apply to a root. */
async function settingsOf(root: SourceFile, files: MarkdownFiles): Promise<SourceFile[]> {
  const isQuarto = /\.qmd$/i.test(baseName(root.uri));
  const found: SourceFile[] = [];
  for (const name of isQuarto ? ["_metadata.yml", "_quarto.yml"] : ["myst.yml"]) {
    const uri = beside(root.uri, name);
    const source = (await files.graph.has(uri)) ? await files.source(uri) : undefined;
    // They hold for a project's every page, but only one page is the paper.
    const isMain = /^(?:index|paper|main|article|manuscript)$/.test(stemOf(root.uri));
    if (source && (isMain || source.text.includes(baseName(root.uri)))) found.push(source);
  }
  return found;
}

/** The files, each followed by those that it names. */
async function withReferences(
  first: readonly SourceFile[],
  files: MarkdownFiles,
): Promise<SourceFile[]> {
  const found = new Map<string, SourceFile>();
  let asked = 0;
  async function visit(source: SourceFile, depth: number): Promise<void> {
    if (found.has(source.uri)) return;
    enforce("includeDepth", depth);
    found.set(source.uri, source);
    for (const path of referencesOf(source)) {
      enforce("includes", ++asked);

      const [fromRoot, fromHere] = placesOf(path, first[0] ?? source, source);
      const named = (await files.source(fromRoot)) ?? (await files.source(fromHere));
      if (named) await visit(named, depth + 1);
    }
  }
  for (const source of first) await visit(source, 0);
  return [...found.values()];
}

/** Most tools count paths from the root, and MyST from the file that names them. */
function placesOf(path: string, root: SourceFile, naming: SourceFile): [string, string] {
  return [beside(root.uri, path), beside(naming.uri, path)];
}

/** The files that the paper names, and that could not be read. */
export function unreadFiles({ root, sources }: Project, files: MarkdownFiles): UnreadFile[] {
  const read = new Set(sources.map(({ uri }) => uri));
  return sources.flatMap((source) =>
    referencesOf(source).flatMap((name) => {
      const places = placesOf(name, root, source);
      if (places.some((uri) => read.has(uri))) return [];
      const error = places.map((uri) => files.graph.errors.get(uri)).find(Boolean);
      return { name, error, inBody: false };
    }),
  );
}
