import { join } from "node:path";
import { diskFileSystem, uriOf } from "../../server/src/node/files/disk.ts";
import { createService } from "../../server/src/service/service.ts";
import { firstPages } from "./pdf.ts";
import { folderWith } from "./command.ts";
import { schemes, shipped } from "./shipped.ts";

/** The service in this process, working in `cwd`, with the shipped models and no feedback. */
export function serviceIn(cwd, host = {}) {
  const none = [];
  const service = createService({
    files: { ...diskFileSystem(), workingFolder: uriOf(cwd) },
    models: { schemes, shipped, get: (scheme) => shipped.model(scheme), schemesIn: () => [] },
    feedback: { list: () => none },
    pdfPages: firstPages,
    ...host,
  });
  const targets = (...names) => names.map((name) => ({ name, uri: uriOf(join(cwd, name)) }));
  return { service, targets };
}

/** Runs `read`, `suggest` or `check` on a folder, or on a new one that holds these files. */
export async function run(useCase, files, paths = ["."], options = {}) {
  const { service, targets } = serviceIn(typeof files === "string" ? files : folderWith(files));
  const [results, skipped] = [[], []];
  for await (const it of service[useCase](targets(...paths), options))
    ("skipped" in it ? skipped : results).push(it);
  return {
    results,
    ids: results.map(({ id }) => id),
    /** Those that fail a run, and those that the user is only told. */
    failures: skipped.filter(({ minor }) => !minor).map((it) => it.skipped),
    notes: skipped.filter(({ minor }) => minor).map((it) => it.skipped),
  };
}
