import { Option, type Command } from "commander";
import { examples } from "../options.ts";

export function register(program: Command): void {
  program
    .command("serve")
    .description("Run the language server for an editor")
    .option("--stdio", "talk over standard input and output, which is the default")
    // VS Code passes this, and vscode-languageserver reads it for itself.
    .addOption(new Option("--clientProcessId <pid>").hideHelp())
    .addHelpText("after", examples({ "What an editor should start": "ccs-lens serve --stdio" }))
    .action(async () => {
      const { serve } = await import("../../lsp/server.ts");
      serve();
    });
}
