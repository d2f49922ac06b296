import * as vscode from "vscode";

/** Runs a command of the server that edits a paper. The paper is shown, so Save and Undo act on it. */
export async function editPaper(uri: string, command: string, argument: unknown): Promise<void> {
  if (vscode.window.activeTextEditor?.document.uri.toString() !== uri) {
    await vscode.window.showTextDocument(vscode.Uri.parse(uri));
  }
  await vscode.commands.executeCommand(command, uri, argument);
}
