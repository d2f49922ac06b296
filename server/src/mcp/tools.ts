/** The four tools. Each takes its arguments to the service, and gives the result as text. */
import type { ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import { InputError } from "../input-error.ts";
import { RELEVANCE } from "../paper/paper.ts";
import { conceptLine } from "../service/assistant/wording.ts";
import { lineage, SCHEMES } from "../taxonomy/taxonomy.ts";
import type { Workspace } from "./workspace.ts";

interface Tool<Schema extends z.ZodObject = z.ZodObject> {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: Schema;
  readonly annotations: ToolAnnotations;
  /** The SDK reports what this throws as the tool's error. */
  readonly run: (input: z.output<Schema>, workspace: Workspace) => Promise<string>;
}

const tool = <Schema extends z.ZodObject>(definition: Tool<Schema>): Tool => definition;

const READS = { readOnlyHint: true, openWorldHint: false };
const SEARCH_RESULTS = 10;
/** More would fill the assistant's context. */
const MOST_CHECKED = 100;

const path = z.string().optional();
const scheme = z.enum(SCHEMES).optional();

const listed = (heading: string, lines: readonly string[]): string | false =>
  lines.length > 0 && [heading, ...lines].join("\n");

const paragraphs = (...all: (string | false)[]): string => all.filter(Boolean).join("\n\n");

const suggest = tool({
  name: "suggest_concepts",
  title: "Suggest CCS concepts",
  description:
    "Start here to classify a paper with ACM CCS. Gives the forty best candidates with their ids and probabilities, and how to choose among them. Give a path, or else the title, abstract and keywords.",
  inputSchema: z.object({
    path: path.describe("Any file of the paper, or its folder"),
    title: z.string().optional(),
    abstract: z.string().optional(),
    keywords: z.union([z.array(z.string()), z.string()]).optional(),
    scheme: scheme.describe("By default the scheme of the paper's class, or else ccs2012"),
  }),
  annotations: READS,
  async run({ path, title = "", abstract = "", keywords = [], scheme }, { service, targetOf }) {
    const next = "Then pass those that you declare to declare_concepts.";
    if (path) {
      const { task, declared, notes } = await service.questionAt(await targetOf(path), scheme);
      return paragraphs(
        task,
        listed("The paper now declares:", declared.map(conceptLine)),
        ...notes,
        next,
      );
    }
    if (!title && !abstract) throw new InputError("Give a path, or a title and an abstract.");
    const text = { title, abstract, keywords: [keywords].flat() };
    return paragraphs((await service.questionOfText(text, scheme)).task, next);
  },
});

const search = tool({
  name: "search_concepts",
  title: "Search CCS concepts",
  description:
    "Finds ACM CCS concepts by label, synonym, code or a phrase, best first. Use it for a concept that suggest_concepts did not list. The notes are model-written, not ACM's.",
  inputSchema: z.object({
    query: z.string().max(1000),
    scheme: scheme.describe("By default ccs2012"),
  }),
  annotations: READS,
  async run({ query, scheme }, { service }) {
    const found = await service.searchScheme(query, { scheme, top: SEARCH_RESULTS });
    const suggestions = found.suggestions.map(({ id, label, descriptors }) => {
      const concept = found.taxonomy.get(id);
      const path = concept && lineage(concept).map((it) => it.label);
      return { id, label, descriptors, path, note: concept?.note };
    });
    return JSON.stringify({ scheme: found.scheme, suggestions });
  },
});

const check = tool({
  name: "check_concepts",
  title: "Check CCS concepts",
  description:
    "Checks the CCS concepts that a paper declares: missing, invented or mislabelled ones, a template's sample, XML that disagrees with the printed list. Give a path or a text. It changes nothing.",
  inputSchema: z.object({
    path: path.describe("Any file of a paper, or a folder of papers"),
    text: z.string().optional().describe("A paper's LaTeX or Markdown, or its CCS block alone"),
  }),
  annotations: READS,
  async run({ path, text }, { service, targetOf, textOf }) {
    const target = path ? await targetOf(path) : text && textOf(text);
    if (!target) throw new InputError("Give a path or a text.");
    const papers: object[] = [];
    const notes: string[] = [];
    for await (const result of service.check([target])) {
      if (papers.length + notes.length === MOST_CHECKED) {
        notes.push(`Stopped after ${MOST_CHECKED} results. Name a smaller folder.`);
        break;
      }
      if ("skipped" in result) notes.push(result.skipped);
      else {
        const { id, declared, findings } = result;
        // An excerpt would send the paper's own lines.
        papers.push({
          id,
          declared,
          findings: findings.map((it) => ({ ...it, excerpt: undefined })),
        });
      }
    }
    if (papers.length > 0) return JSON.stringify({ papers, notes });
    throw new InputError(notes.join("\n") || `There are no papers in ${target.name}.`);
  },
});

const declare = tool({
  name: "declare_concepts",
  title: "Declare CCS concepts",
  description:
    "With a path, edits the paper so that it declares exactly these concepts, in its own syntax: list also those that it should keep. Without a path it writes nothing, and gives them ready to paste as LaTeX, XML, a printed line and arXiv codes. An unknown concept is refused, with the nearest real ones.",
  inputSchema: z.object({
    concepts: z
      .array(
        z.object({
          id: z
            .string()
            .max(500)
            .describe("Its id or code, as the other tools give it, or its label"),
          weight: z
            .literal([...RELEVANCE.keys()])
            .optional()
            .describe("Its relevance, in CCS 2012: 500 is high, 300 medium, 100 low"),
        }),
      )
      .min(1)
      .max(30),
    path: path.describe("Any source file of the paper to edit"),
  }),
  annotations: {
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: true,
    openWorldHint: false,
  },
  async run({ concepts, path }, { service, targetOf }) {
    if (!path) {
      const { declared, forms } = service.formsOfNamed(concepts);
      const { latex, xml, line, arxiv } = forms;
      return JSON.stringify({ declared: declared.map(conceptLine), latex, xml, line, arxiv });
    }
    const { declared, removed, files, problems, notes } = await service.declareAt(
      await targetOf(path),
      concepts,
    );
    return paragraphs(
      files.length > 0 ? `Saved ${files.join(", ")}.` : "Nothing had to change.",
      listed("The paper now declares:", declared.map(conceptLine)),
      listed("Removed:", removed),
      listed("Problems that remain:", problems),
      ...notes,
    );
  },
});

export const TOOLS = [suggest, search, check, declare];
