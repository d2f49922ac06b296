import type { Command } from "commander";
import { examples } from "../options.ts";

export function register(program: Command): void {
  program
    .command("mcp")
    .description("Run the Model Context Protocol server for an AI assistant")
    .argument(
      "[folder...]",
      "the only folders that it may read and edit (default: the client's roots, or else the working folder)",
    )
    .addHelpText(
      "after",
      examples({
        "What an assistant should start": "ccs-lens mcp",
        "For one that has no project folder": "ccs-lens mcp ~/papers",
      }),
    )
    .action(async (folders: string[]) => {
      const { serve } = await import("../../mcp/server.ts");
      await serve(folders);
    });
}
