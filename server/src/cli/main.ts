#!/usr/bin/env node
import { runCommand } from "./program.ts";
import { complain } from "./terminal.ts";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` does, is no fault.
    if (error.code !== "EPIPE") complain(`The output cannot be written: ${error.message}`);
    process.exit();
  });
}

await runCommand(process.argv.slice(2));
