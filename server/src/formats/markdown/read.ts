import { memoizeWeakly } from "../../memoize.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import { declared, namedBy } from "../../paper/declared.ts";
import type { FileGraph } from "../../paper/file-graph.ts";
import { enforce } from "../../paper/limits.ts";
import { hasExtension } from "../../paper/uri.ts";
import type { Declaration, Defect, Dialect, Entry, Paper, Writer } from "../../paper/paper.ts";
import { silencedBy } from "../../paper/silencing.ts";
import { commentsOf } from "./comments.ts";
import { quartoHtml } from "./dialects/html.ts";
import { pandoc } from "./dialects/pandoc.ts";
import { plain } from "./dialects/plain.ts";
import { quarto } from "./dialects/quarto.ts";
import { rticlesAcm, rticlesLipics } from "./dialects/rticles.ts";
import type { ToolContext, Tool } from "./dialects/tool.ts";
import { frontMatterOf } from "./front-matter.ts";
import { isPaper } from "./is-paper.ts";
import { projectOf, unreadFiles } from "./project/find.ts";
import { MarkdownFiles } from "./project/markdown-files.ts";
import type { Project } from "./project/project.ts";
import { standsAlone } from "./project/roles.ts";
import { rawLatexIn } from "./sites/raw-latex.ts";
import { keySitesIn } from "./sites/key.ts";
import { LatexSite } from "./sites/latex.ts";
import { ProseSite } from "./sites/prose.ts";
import type { Site } from "./sites/site.ts";
import type { SourceFile } from "./source.ts";
import { writerFor } from "./writer.ts";

/** A comment of HTML, YAML or LaTeX, or a link definition that serves as one. */
const SILENCING =
  /(?:<!--\s{0,80}|^[ \t]{0,80}(?:[#%]|\[\/\/\]: # [("]) {0,8})(ccs-lens-disable.{0,500})/gm;

/** The papers that a graph's chapters belong to, so that each paper is read once. */
const papersByChapter = memoizeWeakly<FileGraph, Map<string, Paper>>(() => new Map());

/** The Markdown paper that a file is, or is a part or a side file of. */
export async function read(uri: string, graph: FileGraph, schemes: Schemes): Promise<Paper> {
  const known = papersByChapter(graph).get(uri);
  if (known) return known;
  const files = MarkdownFiles.of(graph);
  const project = await projectOf(await files.require(uri), files);
  const paper = paperOf(project, files, schemes);
  for (const source of paper.isPaper ? project.sources : [])
    if (source.kind === "markdown" && !standsAlone(source))
      papersByChapter(graph).set(source.uri, paper);
  return paper;
}

function paperOf(project: Project, files: MarkdownFiles, schemes: Schemes): Paper {
  const { root, sources } = project;
  const context = { project, front: frontMatterOf(project), schemes };
  const { title, abstract, keywords, headings, anchor } = context.front;
  const tool =
    quartoHtml(context) ??
    quarto(context) ??
    rticlesAcm(context) ??
    rticlesLipics(context) ??
    pandoc(context) ??
    plain(context);
  const sites = sitesOf(context, tool);
  const declarations = declarationsIn(sites);
  const writer = writerFor(tool, sites);
  const counts = isPaper(context, tool, declarations);
  return {
    uri: root.uri,
    class: classOf(root),
    isPaper: counts,
    draft: tool.draft,
    title,
    abstract,
    keywords:
      keywords.length > 0
        ? keywords
        : sites.flatMap((it) =>
            it instanceof LatexSite && it.latex.place !== "file" ? it.keywords : [],
          ),
    headings,
    dialect: {
      ...requirementsOf(tool, sites),
      writer,
      comments: () => sources.flatMap(commentsOf),
    },
    declarations,
    defects: counts
      ? [
          ...sites.flatMap((site) => site.defects),
          ...notPrintedDefects(tool, sites, writer, schemes),
          ...(tool.defects?.(sites) ?? []),
        ]
      : [],
    anchor,
    silenced: [...new Set(sources.flatMap(silencedIn))],
    sources: new Map(sources.map((source) => [source.uri, source.saved])),
    unread: unreadFiles(project, files),
  };
}

function classOf({ uri }: SourceFile): string {
  if (hasExtension(uri, ["qmd"])) return "quarto";
  return hasExtension(uri, ["rmd"]) ? "rmarkdown" : "markdown";
}

function sitesOf({ project, front, schemes }: ToolContext, { className }: Tool): Site[] {
  return project.sources.flatMap((source) => {
    const latex = rawLatexIn(source);
    const lists = front.sections.flatMap((section) => {
      const scheme = SCHEMES.find((it) => it === section.topic);
      return scheme && section.source === source ? { section, scheme } : [];
    });
    enforce("markdownSites", latex.length + lists.length);
    const sites = [
      ...keySitesIn(source, schemes),
      ...latex.map((it) => new LatexSite(it, className, schemes)),
      ...lists.map(({ section, scheme }) => new ProseSite(section, scheme, schemes)),
    ].sort((a, b) => a.span.start - b.span.start);
    // Skip a site that contains another one, because their edits would overlap.
    return sites.filter(({ span }, at) => span.end <= (sites[at + 1]?.span.start ?? Infinity));
  });
}

/** If a key of XML is the only declaration, the paper's template prints from it. */
function declarationsIn(sites: readonly Site[]): Declaration[] {
  const filled = sites.filter(({ declarations }) =>
    declarations.some(({ scheme }) => scheme === "ccs2012"),
  );
  return sites.flatMap((site) =>
    site.kind === "xml" && filled.length === 1
      ? site.declarations.map((declaration): Declaration => ({ ...declaration, form: "printed" }))
      : site.declarations,
  );
}

function requirementsOf(
  { requirements, className }: Tool,
  sites: readonly Site[],
): Omit<Dialect, "writer"> {
  const filled = sites.filter(({ declarations }) => declarations.length > 0);
  const used = new Set(
    filled.flatMap(({ declarations }) => declarations).map(({ scheme }) => scheme),
  );
  const is1998 = used.has("ccs1998") && !used.has("ccs2012");
  return {
    ...requirements,
    scheme: !className && used.size > 0 ? (is1998 ? "ccs1998" : "ccs2012") : requirements.scheme,
    // A custom key or a list in the text has no place for XML.
    needsXml: requirements.needsXml && filled.every((site) => site.kind === "latex"),
  };
}

/** One defect for all concepts that the tool does not print, because one fix moves them all. */
function notPrintedDefects(
  tool: Tool,
  sites: readonly Site[],
  writer: Writer,
  schemes: Schemes,
): Defect[] {
  const { scheme } = tool.requirements;
  const declarations = sites
    .flatMap((site) => site.declarations)
    .filter((it) => it.scheme === scheme);
  for (const site of sites) {
    const reason = tool.whyNotPrinted?.(site);
    const first = site.declarations.find((it) => declarations.includes(it));
    if (!reason || !first) continue;
    // Moving writes ACM's labels, which would drop the author's own words beside an id.
    const isExact = ({ concept, labels }: Entry): boolean =>
      !!concept && (scheme !== "ccs2012" || !labels[0] || !!namedBy(schemes[scheme], labels)[0]);
    const isKnown = declarations.every(({ entries }) => entries.every(isExact));
    const repair = {
      title: "Move the concepts to where they are printed",
      edits: writer.declare([scheme], declared({ declarations }, scheme)),
    };
    const message = `${reason}, so these concepts are not printed. Move them.`;
    return [{ code: "not-printed", message, span: first.span, ...(isKnown && { repair }) }];
  }
  return [];
}

function silencedIn({ text, blocks }: SourceFile): string[] {
  if (!text.includes("ccs-lens-disable")) return [];
  let next = 0;
  return [...text.matchAll(SILENCING)].flatMap(({ 1: comment = "", index }) => {
    while ((blocks[next]?.end ?? Infinity) < index) next++;
    // In code it is an example, and after a hash in the text it is a heading.
    const isShown = /^(?:code|heading)$/.test(blocks[next]?.kind ?? "") || text[index - 1] === "`";
    return isShown ? [] : silencedBy(comment);
  });
}
