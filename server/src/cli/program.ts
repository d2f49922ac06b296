import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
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
import { escapeControls } from "./terminal.ts";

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
