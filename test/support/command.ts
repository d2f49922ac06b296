import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** The built command: `npm run build` must have run. */
export const COMMAND = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "ccs-lens-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Makes a temporary folder that holds these files, by relative path, and gives its path. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(scratch, "folder-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface Options {
  cwd?: string;
  /** Standard input. */
  input?: string | Uint8Array;
  /** Each run has a fresh `CCS_LENS_HOME`, unless this names one. */
  env?: Record<string, string>;
}

/** Starts the real command, for a test that signals it or closes its pipes. */
export function start(args: string[], { cwd, env }: Options = {}) {
  return spawn(process.execPath, [COMMAND, ...args], {
    cwd,
    // Node would parse the extra certificates at each start, and no test needs them.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, CCS_LENS_HOME: folderWith(), ...env },
  });
}

/** Runs the real command to its end. */
export async function ccsLens(args: string[], options: Options = {}) {
  const child = start(args, options);
  // A command may well exit without reading its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return resultOf(status, stdout, stderr);
}

/** What a run gave. `json` is its output, a value a line. */
export function resultOf(status, stdout, stderr) {
  return {
    status,
    stdout,
    stderr,
    get json() {
      const lines = stdout.split("\n").filter(Boolean);
      return lines.map((line) => JSON.parse(line));
    },
  };
}
