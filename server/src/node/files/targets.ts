import { STANDARD_INPUT } from "../../service/files/locations.ts";
import { refuseOversize, SIZE_LIMITS } from "../../service/files/read-file.ts";
import type { Target } from "../../service/inputs/input.ts";
import { locationOf } from "./disk.ts";

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize("Standard input", (size += chunk.length), SIZE_LIMITS.corpus);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What the PATHs of a command line name. */
export async function targetsOf(paths: readonly string[]): Promise<Target[]> {
  const bytes = paths.includes(STANDARD_INPUT) ? await readStandardInput() : undefined;
  return paths.map((path) => ({ ...locationOf(path), ...(path === STANDARD_INPUT && { bytes }) }));
}
