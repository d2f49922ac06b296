/** The service, as the page calls it. Each request names its source; what is kept here is only a cache. */
import { expose } from "comlink";
import type { PdfPages } from "../../../server/src/formats/pdf/pages.ts";
import { formatByName } from "../../../server/src/formats/registry.ts";
import { WORD } from "../../../server/src/formats/word/format.ts";
import { InputError } from "../../../server/src/input-error.ts";
import type { Dialect } from "../../../server/src/paper/paper.ts";
import { baseName } from "../../../server/src/paper/uri.ts";
import type { Answer } from "../../../server/src/service/assistant/types.ts";
import { draftOf, type Draft } from "../../../server/src/service/authoring/draft.ts";
import type { Proposal } from "../../../server/src/service/authoring/selection.ts";
import type {
  ConceptItem,
  ConceptRef,
  FormName,
  Forms,
} from "../../../server/src/service/authoring/types.ts";
import type { CheckedPaper } from "../../../server/src/service/check.ts";
import { revisionsOf } from "../../../server/src/service/files/save.ts";
import type { Skipped } from "../../../server/src/service/inputs/input.ts";
import type { AcmScheme } from "../../../server/src/taxonomy/taxonomy.ts";
import type { Progress } from "../host/assets.ts";
import { addFiles, missingModels } from "./models.ts";
import { openPaper, openProject, type OpenPaper } from "./open.ts";
import type { Source, Subject } from "./source.ts";

export interface PaperView extends Proposal, Pick<Dialect, "accepts"> {
  readonly source: Source["id"];
  readonly name: string;
  readonly skipped: readonly Skipped[];
  /** It is a file that `mend` can edit. */
  readonly mendable: boolean;
  /** It is text that its author sees in numbered lines. */
  readonly hasLines: boolean;
  /** The form that its author is likeliest to paste. */
  readonly usualForm: FormName;
  /** The model that the suggestions need is not here yet. */
  readonly awaitsModel: boolean;
}

export interface TreeNode extends ConceptItem {
  readonly children: readonly TreeNode[];
}

export interface MendedFiles {
  readonly files: readonly { name: string; path: string; bytes: Uint8Array }[];
  readonly remaining: readonly string[];
}

export interface CheckedBatch {
  readonly reviews: readonly CheckedPaper[];
  readonly skipped: readonly Skipped[];
}

let pdfPages: PdfPages;
let last: { id: Source["id"]; paper: OpenPaper } | undefined;
const session = { cache: new Map(), onRanked: () => undefined, onModelError: reportError };

async function open(source: Source): Promise<OpenPaper | undefined> {
  if (last?.id === source.id) return last.paper;
  const paper = await openPaper(openProject(source, pdfPages));
  if (paper) last = { id: source.id, paper };
  return paper;
}

async function draftFor({ source, scheme }: Subject): Promise<OpenPaper & { draft: Draft }> {
  const paper = await open(source);
  if (!paper) throw new InputError("The files have changed. Choose them again.");
  const { host, input, settings } = paper;
  const draft = draftOf(host, input, { ...settings, scheme: scheme ?? settings.scheme });
  return { ...paper, draft: { ...draft, session } };
}

const api = {
  addFiles,

  setPdfReader(read: PdfPages): void {
    // An error loses its class between threads.
    pdfPages = (bytes) =>
      read(bytes).catch((error: unknown) => {
        throw new InputError((error as Error).message);
      });
  },

  takeMissingModels(): AcmScheme[] {
    const schemes = [...missingModels];
    missingModels.clear();
    return schemes;
  },

  isOnePaper: async (source: Source): Promise<boolean> => !!(await open(source)),

  async view(subject: Subject): Promise<PaperView> {
    const { service, draft, input, skipped } = await draftFor(subject);
    const { accepts, writer } = draft.paper.dialect;
    const format = formatByName(input.paper.uri);
    return {
      ...(await service.propose(draft)),
      source: subject.source.id,
      name: input.id,
      accepts,
      skipped,
      mendable: "files" in subject.source && !!writer && draft.paper.isPaper,
      hasLines: format?.kind !== "binary",
      usualForm: format === WORD ? "line" : "latex",
      awaitsModel: missingModels.size > 0,
    };
  },

  async search(subject: Subject, query: string): Promise<ConceptItem[]> {
    const { service, draft } = await draftFor(subject);
    return service.searchConcepts(draft, query);
  },

  tree(scheme: AcmScheme): TreeNode[] {
    const { service } = openProject({ id: 0, text: "" }, pdfPages);
    const below = (id?: string): TreeNode[] =>
      service.childConcepts(scheme, id).map((item) => ({ ...item, children: below(item.id) }));
    return below();
  },

  async question(subject: Subject): Promise<string> {
    const { service, draft } = await draftFor(subject);
    return service.questionFor(draft).prompt;
  },

  async answer(subject: Subject, reply: string): Promise<Answer> {
    const { service, draft } = await draftFor(subject);
    return service.readAnswer(draft, reply);
  },

  async forms(
    subject: Subject,
    concepts: readonly ConceptRef[],
  ): Promise<Forms & { remarks: string[] }> {
    const { service, draft } = await draftFor(subject);
    const remarks = service.checkSelection(concepts);
    return { ...service.pasteForms(concepts, draft.paper.dialect), remarks };
  },

  async mend(subject: Subject, concepts: readonly ConceptRef[]): Promise<MendedFiles> {
    const { service, draft, input } = await draftFor(subject);
    const { edits, remaining } = await service.mend(draft, concepts);
    const files = revisionsOf(draft.paper, edits, input.file).map(async (revision) => ({
      name: baseName(revision.uri),
      path: revision.name,
      bytes: await service.revisedBytes(revision),
    }));
    return { files: await Promise.all(files), remaining };
  },

  /** Gives nothing if a paper needs a model that is not here yet. */
  async check(
    source: Source,
    required: number,
    report: (progress: Progress) => void,
  ): Promise<CheckedBatch | undefined> {
    const { service, targets } = openProject(source, pdfPages);
    const batch = { reviews: [] as CheckedPaper[], skipped: [] as Skipped[] };
    const progress = (done: number, total: number): void => {
      report({ done, total });
    };
    const options = { forChair: true, require: required || undefined, progress };
    for await (const result of service.check(targets, options)) {
      if (missingModels.size > 0) return undefined;
      if ("skipped" in result) batch.skipped.push(result);
      else batch.reviews.push(result);
    }
    return batch;
  },
};
export type ServiceApi = typeof api;

expose(api);
