import { resolve } from "node:path";
import { InputError } from "../input-error.ts";
import { locationOf, pathOf } from "../node/files/disk.ts";
import { canonical, within } from "../paper/uri.ts";
import { confinedTo } from "../service/assistant/confined-files.ts";
import type { Target } from "../service/inputs/input.ts";
import type { Host } from "../service/ports.ts";
import { createService, type Service } from "../service/service.ts";

/** The service, as one call of a tool may use it. */
export interface Workspace {
  readonly service: Service;
  /** A path is absolute, or relative to a root. */
  readonly targetOf: (path: string) => Promise<Target>;
  readonly textOf: (text: string) => Target;
}

/** `roots` are the URIs of the only folders that it reaches. */
export async function openWorkspace(host: Host, roots: readonly string[]): Promise<Workspace> {
  const folders = roots.map(canonical).filter((uri) => uri.startsWith("file:"));
  const files = await confinedTo(host.files, folders);
  return {
    // A worker would read the disk for itself.
    service: createService({ ...host, files, runOnWorkers: undefined }),
    async targetOf(path) {
      const absolute = path.startsWith("file:") ? pathOf(path) : path;
      const { name } = locationOf(absolute);
      const uris = folders.map((root) => locationOf(resolve(pathOf(root), absolute)).uri);
      const stats = await Promise.all(uris.map((uri) => files.stat(uri)));
      const [uri = uris[0], other] = new Set(uris.filter((_, place) => stats[place]));
      if (other) throw new InputError(`Several roots have a ${name}. Give its absolute path.`);
      if (uri) return files.targetAt({ uri, name });
      throw new InputError(
        "CCS Lens was given no folder, so it reads no files. Give the paper's text, or start it as ccs-lens mcp FOLDER.",
      );
    },
    textOf: (text) => ({
      uri: within(files.workingFolder, "text"),
      name: "text",
      bytes: Buffer.from(text),
    }),
  };
}
