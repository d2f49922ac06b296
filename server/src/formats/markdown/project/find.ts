import { enforce } from "../../../paper/limits.ts";
import type { UnreadFile } from "../../../paper/paper.ts";
import { isJoss } from "../front-matter.ts";
import { nameOf, type Source } from "../source.ts";
import { pandocCommands } from "./commands.ts";
import { guessFiles, guessLatex } from "./guess.ts";
import type { Nearby } from "./nearby.ts";
import { Project } from "./project.ts";
import { referencesOf } from "./references.ts";
import { isHousekeeping, standsAlone, stemOf } from "./roles.ts";

/** How many folders above a part its root or its build file is looked for. */
const HIGHEST_ROOT = 2;

/** The paper that a file is part of, or that file alone if it is part of none. */
export async function projectOf(opened: Source, nearby: Nearby): Promise<Project> {
  if (isHousekeeping(opened.uri)) return new Project(opened, [opened]);

  const holdsOpened = (project: Project): boolean =>
    project.sources.some(({ uri }) => uri === opened.uri);
  for (let up = 0; up <= HIGHEST_ROOT; up++) {
    const folder = nearby.beside(opened.uri, "../".repeat(up) || ".");
    for (const project of await builtIn(folder, opened, nearby))
      if (holdsOpened(project)) return project;
    if (standsAlone(opened)) continue;
    const isSettings = /^(?:_quarto|_metadata|myst)\.yml$/.test(nameOf(opened.uri));
    const mentions = (text: string): boolean =>
      isSettings || text.includes(nameOf(opened.uri).replace(/\.tex$/, ""));
    for (const root of await nearby.search(folder, "markdown", mentions)) {
      // Chapters link to each other, and a link makes no part.
      const mayUse = isSettings || referencesOf(root).length > 0;
      if (!mayUse || root.uri === opened.uri || isHousekeeping(root.uri)) continue;
      const project = await guessedAround(root, nearby);
      if (holdsOpened(project)) return project;
    }
  }
  const project = await guessedAround(opened, nearby);
  return holdsOpened(project) ? project : new Project(opened, [opened]);
}

/** The papers that a folder's build files make. Commands with one root, such as for PDF and HTML, join. */
async function builtIn(folder: string, opened: Source, nearby: Nearby): Promise<Project[]> {
  const papers = new Map<Source, Set<Source>>();
  const headers = new Map<Source, Source | undefined>();
  for (const { files, header } of await pandocCommands(folder, opened, nearby)) {
    const named = await Promise.all([...new Set(files)].map((uri) => nearby.source(uri)));
    const sources = await withReferences(
      named.filter((it) => it !== undefined),
      nearby,
    );
    const texts = sources.filter(({ kind, uri }) => kind === "markdown" && !isHousekeeping(uri));
    // A pattern rule names no text, and makes whichever is asked for.
    const isPattern = sources.every(({ kind }) => kind !== "markdown") && standsAlone(opened);
    const root = isPattern && nearby.beside(opened.uri, ".") === folder ? opened : texts[0];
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
    projects.push(new Project(root, await withReferences([...sources], nearby), headers.get(root)));
  return projects;
}

async function guessedAround(file: Source, nearby: Nearby): Promise<Project> {
  const isPandoc = !/\.(?:qmd|rmd)$/i.test(nameOf(file.uri));
  const [root = file, ...rest] = isPandoc ? await guessFiles(file, nearby) : [];
  const sources = await withReferences(
    [root, ...rest, ...(await settingsOf(root, nearby))],
    nearby,
  );
  const project = new Project(root, sources);
  const namesItsOwn = sources.some(({ text }) => text.includes("\\ccsdesc")) || isJoss(project);
  if (!isPandoc || namesItsOwn || !(standsAlone(root) || rest.length > 0)) return project;
  return new Project(
    root,
    await withReferences([...sources, ...(await guessLatex(root, nearby))], nearby),
  );
}

/** The project files of Quarto and MyST that apply to a root. */
async function settingsOf(root: Source, nearby: Nearby): Promise<Source[]> {
  const isQuarto = /\.qmd$/i.test(nameOf(root.uri));
  const listed = await nearby.list(nearby.beside(root.uri, "."));
  const found: Source[] = [];
  for (const name of isQuarto ? ["_metadata.yml", "_quarto.yml"] : ["myst.yml"]) {
    const uri = listed.find((it) => nameOf(it) === name);
    const source = uri === undefined ? undefined : await nearby.source(uri);
    // They hold for a project's every page, but only one page is the paper.
    const isMain = /^(?:index|paper|main|article|manuscript)$/.test(stemOf(root.uri));
    if (source && (isMain || source.text.includes(nameOf(root.uri)))) found.push(source);
  }
  return found;
}

/** The files, each followed by those that it names. */
async function withReferences(first: readonly Source[], nearby: Nearby): Promise<Source[]> {
  const found = new Map<string, Source>();
  let asked = 0;
  async function visit(source: Source, depth: number): Promise<void> {
    if (found.has(source.uri)) return;
    enforce("includeDepth", depth);
    found.set(source.uri, source);
    for (const path of referencesOf(source)) {
      enforce("includes", ++asked);

      const [fromRoot, fromHere] = placesOf(path, first[0] ?? source, source, nearby);
      const named = (await nearby.source(fromRoot)) ?? (await nearby.source(fromHere));
      if (named) await visit(named, depth + 1);
    }
  }
  for (const source of first) await visit(source, 0);
  return [...found.values()];
}

/** Most tools count paths from the root, and MyST from the file that names them. */
function placesOf(path: string, root: Source, naming: Source, nearby: Nearby): [string, string] {
  return [nearby.beside(root.uri, path), nearby.beside(naming.uri, path)];
}

/** The files that the paper names, and that could not be read. */
export function unreadFiles({ root, sources }: Project, nearby: Nearby): UnreadFile[] {
  const read = new Set(sources.map(({ uri }) => uri));
  return sources.flatMap((source) =>
    referencesOf(source).flatMap((name) => {
      const places = placesOf(name, root, source, nearby);
      if (places.some((uri) => read.has(uri))) return [];
      const error = places.map((uri) => nearby.faults.get(uri)).find(Boolean);
      return { name, error, inBody: false };
    }),
  );
}
