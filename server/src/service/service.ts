import type { CorpusOptions } from "../corpus/read.ts";
import type { SourceFormat } from "../formats/format.ts";
import { FileGraph } from "../paper/file-graph.ts";
import { authoringUseCases } from "./authoring/use-cases.ts";
import { withArchives } from "./files/archives.ts";
import { boundedFiles } from "./files/bounded-files.ts";
import type { Location } from "./files/file-system.ts";
import { revisedBytes, save, withByteOrderMark, type Revision } from "./files/save.ts";
import { repair, revise, type FixOptions, type Request } from "./fix.ts";
import type { PaperInput, Target } from "./inputs/input.ts";
import { readOnePaper } from "./inputs/one-paper.ts";
import { readInProject, readSource } from "./inputs/project.ts";
import { readInputs } from "./inputs/run.ts";
import { convertConcept, searchConcepts, type Conversion } from "./look-up.ts";
import type { Host } from "./ports.ts";
import { settingsIn, type Overrides } from "./settings/settings.ts";
import { runTask, type TaskOptions } from "./tasks.ts";

export type Service = ReturnType<typeof createService>;

/** Every use case, over one host. Front ends call this, and only translate. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It is the list below.
export function createService(bare: Host) {
  const host = withArchives(bare);
  const { files } = host;
  return {
    schemes: host.models.schemes,
    feedback: host.feedback,

    // Runs over files and folders.
    read: (targets: readonly Target[], options?: CorpusOptions) =>
      readInputs(host, targets, options),
    readOne: (target: Target) => readOnePaper(host, target),
    suggest: (targets: readonly Target[], options?: TaskOptions) =>
      runTask(host, "suggest", targets, options),
    check: (targets: readonly Target[], options?: TaskOptions) =>
      runTask(host, "check", targets, options),
    pasteRecommended: (targets: readonly Target[], options: TaskOptions) =>
      runTask(host, "pasteRecommended", targets, options),
    pasteDeclared: (targets: readonly Target[], options: TaskOptions) =>
      runTask(host, "pasteDeclared", targets, options),
    repair: (input: PaperInput, options: FixOptions = {}) => repair(host, input, options),
    revise: (input: PaperInput, request: Request, options?: FixOptions) =>
      revise(host, input, request, options),
    labelCorpus: async (file: Target, options?: TaskOptions) =>
      (await import("./label-corpus.ts")).labelCorpus(host, file, options),
    save: (revisions: readonly Revision[]) => save(files, revisions),
    // `original` is the content of what is no file, such as standard input.
    revisedBytes: async (revision: Revision, original?: Uint8Array) =>
      revisedBytes(original ?? (await files.read(revision.uri)), revision),
    withByteOrderMark: async (revision: Revision, original?: Uint8Array) =>
      withByteOrderMark(original ?? (await files.read(revision.uri)), revision),

    // Without a paper.
    searchScheme: (query: string, options: Overrides & { readonly top: number }) =>
      searchConcepts(host, query, options),
    convert: (name: string, to: Conversion["scheme"]) => convertConcept(host, name, to),
    settings: (folder = files.workingFolder, options?: Parameters<typeof settingsIn>[2]) =>
      settingsIn(files, folder, options),

    // One paper, read again and again as its author types.
    graphOf: (boundary: Location) => new FileGraph(boundedFiles(files, boundary)),
    boundaryOf: async (file: Location, format: SourceFormat) =>
      (await readInProject(host, file, format)).boundary,
    readSource: (uri: string, format: SourceFormat, graph: FileGraph) =>
      readSource(host, uri, format, graph),
    ...authoringUseCases(host),
  };
}
