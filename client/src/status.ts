import * as vscode from "vscode";
import { Commands } from "../../server/src/lsp/protocol.ts";
import type { ActivePaper } from "./active-paper.ts";

/** The language status item, which shows only while the active editor holds a paper. */
export function showStatus(active: ActivePaper): vscode.Disposable {
  const item = vscode.languages.createLanguageStatusItem("ccsLens.status", []);
  item.name = "CCS Lens";
  item.command = { title: "Choose Concepts", command: Commands.choose };
  const listener = active.onDidChange(() => {
    const { document, overview } = active;
    if (!overview || !document || document !== vscode.window.activeTextEditor?.document) {
      item.selector = [];
      return;
    }
    const count = overview.declared.length;
    item.selector = { language: document.languageId, scheme: document.uri.scheme };
    item.text = `$(tag) ${count || "No"} CCS ${count === 1 ? "concept" : "concepts"}`;
    item.detail = overview.schemes[0] === "ccs1998" ? "1998 scheme" : "2012 scheme";
  });
  return vscode.Disposable.from(item, listener);
}
