import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { mock } from "node:test";
import { runCommand } from "../../server/src/cli/program.ts";
import { folderWith, resultOf } from "../support/command.ts";

/**
 * As `ccsLens` of support/command.ts, but in this process, which spares the start of another. It
 * borrows the standard streams and the working folder, so await each run before the next.
 */
export async function ccsLens(args, { cwd = ".", input = "", env = {} } = {}) {
  const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const output = Promise.all([text(stdout), text(stderr)]);
  const before = { cwd: process.cwd(), home: process.env.CCS_LENS_HOME };
  process.chdir(cwd);
  process.env.CCS_LENS_HOME = env.CCS_LENS_HOME ?? folderWith();
  for (const [name, stream] of Object.entries({ stdin, stdout, stderr }))
    mock.getter(process, name, () => stream);
  stdin.end(input);
  try {
    await runCommand(args);
    for (const stream of [stdout, stderr]) stream.end();
    return resultOf(process.exitCode ?? 0, ...(await output));
  } finally {
    mock.reset();
    process.exitCode = undefined;
    process.chdir(before.cwd);
    if (before.home) process.env.CCS_LENS_HOME = before.home;
    else delete process.env.CCS_LENS_HOME;
  }
}
