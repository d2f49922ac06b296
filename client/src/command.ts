import * as vscode from "vscode";
import { withoutLinks } from "../../server/src/lsp/protocol.ts";

/** Registers `ccsLens.<name>`. */
export function command(name: string, run: (...args: unknown[]) => unknown): vscode.Disposable {
  return vscode.commands.registerCommand(`ccsLens.${name}`, async (...args: unknown[]) => {
    try {
      await run(...args);
    } catch (error) {
      showError(error);
    }
  });
}

/** A failure shows as one plain message, and a cancel as nothing. */
export function showError(error: unknown): void {
  if (error instanceof vscode.CancellationError) return;
  const message = error instanceof Error ? error.message : String(error);
  void vscode.window.showErrorMessage(withoutLinks(message));
}
