import { Command, CommanderError } from "commander";
import { inspect } from "node:util";
import manifest from "../../../package.json" with { type: "json" };
import { InputError } from "../input-error.ts";
import * as add from "./commands/add.ts";
import * as check from "./commands/check.ts";
import * as collect from "./commands/collect.ts";
import * as convert from "./commands/convert.ts";
import * as evaluate from "./commands/evaluate.ts";
import * as feedback from "./commands/feedback.ts";
import * as fix from "./commands/fix.ts";
import * as mcp from "./commands/mcp.ts";
import * as read from "./commands/read.ts";
import * as remove from "./commands/remove.ts";
import * as search from "./commands/search.ts";
import * as serve from "./commands/serve.ts";
import * as suggest from "./commands/suggest.ts";
import * as train from "./commands/train.ts";
import { examples } from "./options.ts";
import { complain, escapeControls, EXIT, exitWith } from "./terminal.ts";

const COMMANDS = [
  suggest,
  read,
  check,
  fix,
  add,
  remove,
  search,
  convert,
  train,
  feedback,
  evaluate,
  collect,
  serve,
  mcp,
];

/** The whole command line. It throws where Commander would exit. */
export function createProgram(): Command {
  const program = new Command("ccs-lens")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (message, write) => {
        write(escapeControls(message.replace(/^error:/, "ccs-lens:")));
      },
    })
    .addHelpText(
      "after",
      examples({
        "Suggest concepts for a paper": "ccs-lens suggest paper.tex",
        "Write them into it": "ccs-lens fix --insert paper.tex",
        "Add one of your own choice": "ccs-lens add paper.tex Compilers",
        "See a command's options and examples": "ccs-lens check --help",
      }),
    );
  for (const command of COMMANDS) command.register(program);
  return program;
}

/** Runs one command, reports what stops it, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof InputError) complain(error.message);
    else if (error instanceof CommanderError)
      exitWith(error.exitCode ? EXIT.unreadable : EXIT.done);
    else {
      process.stderr.write(
        `ccs-lens: This is a bug in CCS Lens.\n${escapeControls(inspect(error))}\n`,
      );
      exitWith(EXIT.bug);
    }
  }
}
