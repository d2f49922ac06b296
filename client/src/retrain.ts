import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests } from "../../server/src/lsp/protocol.ts";
import type { Reports } from "./reports.ts";
import { withProgress } from "./server.ts";

async function pickCorpus(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: "A Folder of Papers That Declare Concepts, or of Corpus Files",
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
      : "CCS Lens keeps its model: the retrained one was no better.",
  );
}

export async function useShippedModel(server: LanguageClient): Promise<void> {
  const answer = await vscode.window.showQuickPick(["Delete the retrained model", "Keep it"], {
    title: "Go Back to the Shipped Model",
    placeHolder: "Your corpus and your feedback stay as they are",
  });
  if (!answer?.startsWith("Delete")) return;
  await server.sendRequest(Requests.useShippedModel, {});
  void vscode.window.showInformationMessage("CCS Lens now uses the shipped model.");
}
