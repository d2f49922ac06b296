/** Turns what the user gave into a service over those files, and into the paper among them. */
import type { PdfPages } from "../../../server/src/formats/pdf/pages.ts";
import { InputError } from "../../../server/src/input-error.ts";
import { folderOf, within } from "../../../server/src/paper/uri.ts";
import {
  NOT_A_PAPER,
  type PaperInput,
  type Skipped,
  type Target,
} from "../../../server/src/service/inputs/input.ts";
import type { Host } from "../../../server/src/service/ports.ts";
import { createService, type Service } from "../../../server/src/service/service.ts";
import type { Settings } from "../../../server/src/service/settings/settings.ts";
import { fileSystemOf, ROOT } from "./file-system.ts";
import { models } from "./models.ts";
import type { Source } from "./source.ts";

export interface Project {
  readonly host: Host;
  readonly service: Service;
  readonly targets: readonly Target[];
}

export interface OpenPaper extends Project {
  readonly input: PaperInput;
  readonly settings: Settings;
  /** What was left out in reading it. */
  readonly skipped: readonly Skipped[];
}

const NO_ENTRIES: [] = [];
/** The page stores nothing, so it learns nothing from its user's choices. */
const feedback = {
  list: () => NO_ENTRIES,
  record: () => undefined,
  erase: () => 0,
  unreadable: () => [],
};

function targetOf(source: Source): Target {
  if ("text" in source) {
    // The service refuses an empty file, but concepts can be chosen with no text at all.
    const bytes = new TextEncoder().encode(source.text.trim() ? source.text : ".");
    return { uri: within(ROOT, "text"), name: "The text", bytes };
  }
  const [first = ".", second] = new Set([...source.files.keys()].map((it) => it.split("/")[0]));
  const name = source.path ?? (second ? "." : first);
  return { uri: within(ROOT, name), name, boundary: ROOT };
}

export function openProject(source: Source, pdfPages: PdfPages): Project {
  const files = fileSystemOf("files" in source ? source.files : new Map());
  const host = { files, models, feedback, pdfPages };
  return { host, service: createService(host), targets: [targetOf(source)] };
}

/** Gives nothing if the files call for a report. Throws an `InputError` if one file holds no paper. */
export async function openPaper(project: Project): Promise<OpenPaper | undefined> {
  const { service, targets } = project;
  const skipped: Skipped[] = [];
  let input: PaperInput | undefined;
  for await (const found of service.read(targets)) {
    if ("skipped" in found) skipped.push(found);
    else if (input || "record" in found) return undefined;
    else input = found;
  }
  if (!input && skipped.length > 1) return undefined;
  if (!input) throw new InputError(skipped[0]?.skipped ?? "No paper was found in these files.");
  const { isPaper, title, abstract } = input.paper;
  if (!isPaper && !title && !abstract) throw new InputError(`${input.id}: ${NOT_A_PAPER}`);
  return {
    ...project,
    input,
    skipped,
    settings: await service.settings(folderOf(input.paper.uri)),
  };
}
