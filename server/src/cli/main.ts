#!/usr/bin/env node
import { CommanderError } from "commander";
import { inspect } from "node:util";
import { InputError } from "../input-error.ts";
import { createProgram } from "./program.ts";
import { complain, EXIT, exitWith, escapeControls } from "./terminal.ts";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` does, is no fault.
    if (error.code !== "EPIPE") complain(`The output cannot be written: ${error.message}`);
    process.exit();
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof InputError) complain(error.message);
  else if (error instanceof CommanderError) exitWith(error.exitCode ? EXIT.unreadable : EXIT.done);
  else {
    process.stderr.write(
      `ccs-lens: This is a bug in CCS Lens.\n${escapeControls(inspect(error))}\n`,
    );
    exitWith(EXIT.bug);
  }
}
