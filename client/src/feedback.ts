import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests } from "../../server/src/lsp/protocol.ts";
import { joined } from "./wording.ts";

/** Lists what is remembered, one row for each paper, and erases the rows that they tick. */
export async function showFeedback(server: LanguageClient): Promise<void> {
  const entries = await server.sendRequest(Requests.feedback, {});
  if (entries.length === 0) {
    void vscode.window.showInformationMessage("CCS Lens has recorded no feedback.");
    return;
  }
  const listed = (name: string, labels: readonly string[]): string | false =>
    labels.length > 0 && `${name}: ${labels.join("; ")}`;
  const rows = entries.map(({ id, title, accepted, rejected, declared }) => ({
    id,
    label: title,
    detail: joined(
      listed("Never suggest", rejected),
      listed("Keep", accepted),
      listed("Learned", declared),
    ),
  }));
  const ticked = await vscode.window.showQuickPick(rows, {
    title: "What CCS Lens Remembers",
    placeHolder: "Tick papers to erase their feedback",
    canPickMany: true,
    matchOnDetail: true,
  });
  if (!ticked?.length) return;
  await server.sendRequest(Requests.eraseFeedback, { ids: ticked.map(({ id }) => id) });
}
