import * as vscode from "vscode";
import { withoutLinks } from "../../server/src/lsp/protocol.ts";

/** Registers `ccsLens.<name>`. A failure shows as one plain message, and a cancel as nothing. */
export function command(name: string, run: (argument: unknown) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`ccsLens.${name}`, async (argument: unknown) => {
    try {
      await run(argument);
    } catch (error) {
      if (error instanceof vscode.CancellationError) return;
      const message = error instanceof Error ? error.message : String(error);
      void vscode.window.showErrorMessage(withoutLinks(message));
    }
  });
}
