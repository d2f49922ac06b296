import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests } from "../../server/src/lsp/protocol.ts";
import type { Reports } from "./reports.ts";
import { withProgress } from "./server.ts";

async function pickCorpus(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: "Choose a Folder of Papers with CCS Concepts, or of Corpus Files",
    openLabel: "Retrain",
    canSelectFolders: true,
    canSelectFiles: false,
  });
  return picked?.[0];
}

export async function retrain(
  server: LanguageClient,
  reports: Reports,
  given: unknown,
): Promise<void> {
  const corpus = given instanceof vscode.Uri ? given : await pickCorpus();
  if (!corpus) return;
  const { switched, report } = await withProgress(server, "Retraining", Requests.retrain, corpus);
  const uri = vscode.Uri.from({ scheme: "ccs-training", path: "/Retraining.txt" });
  await reports.show(uri, { report, comments: [] });
  void vscode.window.showInformationMessage(
    switched
      ? "CCS Lens now uses the retrained model."
      : "The retrained model was not better, so CCS Lens keeps the old one.",
  );
}

export async function undoRetrain(server: LanguageClient): Promise<void> {
  const undone = await server.sendRequest(Requests.undoRetrain, {});
  void vscode.window.showInformationMessage(
    undone
      ? "The previous model is back. Run this command again to redo."
      : "There is no retraining to undo.",
  );
}

export async function useShippedModel(server: LanguageClient): Promise<void> {
  const answer = await vscode.window.showQuickPick(
    ["Use the shipped model", "Keep the retrained model"],
    {
      title: "Go Back to the Shipped Model",
      placeHolder: "Your feedback stays. Undo Last Retraining brings the retrained model back",
    },
  );
  if (!answer?.startsWith("Use")) return;
  await server.sendRequest(Requests.useShippedModel, {});
  void vscode.window.showInformationMessage("CCS Lens now uses the shipped model.");
}
