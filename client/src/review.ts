import { posix } from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { hasExtension, PAPER_EXTENSIONS, Requests } from "../../server/src/lsp/protocol.ts";
import type { ActivePaper } from "./active-paper.ts";
import type { Reports } from "./reports.ts";
import { withProgress } from "./server.ts";

/** The PDF in the active tab, else the paper being edited, else the files that the user picks. */
async function subjectsOf(active: ActivePaper): Promise<vscode.Uri[]> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText;
  if (isFile && hasExtension(input.uri.path, PAPER_EXTENSIONS) && input.uri.scheme !== "ccs-review")
    return [input.uri];
  if (active.document) return [active.document.uri];
  const filters = { Papers: PAPER_EXTENSIONS };
  return (
    (await vscode.window.showOpenDialog({ openLabel: "Review", filters, canSelectMany: true })) ??
    []
  );
}

export async function reviewPaper(
  server: LanguageClient,
  reports: Reports,
  active: ActivePaper,
  clicked?: unknown,
  selection?: unknown,
): Promise<void> {
  // The Explorer gives the file that was clicked, then all that are selected.
  const given = (Array.isArray(selection) ? selection : [clicked]).filter(
    (one) => one instanceof vscode.Uri,
  );
  const [uri, ...others] = given.length > 0 ? given : await subjectsOf(active);
  if (!uri) return;
  const review = await withProgress(server, "Reviewing CCS concepts", Requests.review, {
    uri: uri.toString(),
    others: others.map(String),
  });
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  const path = `/Review of ${posix.basename(uri.path)}${more}.md`;
  await reports.show(
    vscode.Uri.from({ scheme: "ccs-review", path, query: uri.toString() }),
    review,
  );
}

export async function copyComment(reports: Reports): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri;
  const comments = (uri && reports.get(uri)?.comments) ?? [];
  const items = comments.map(({ paper, text }) => ({ label: paper, detail: text }));
  const chosen =
    items.length > 1
      ? await vscode.window.showQuickPick(items, { title: "Copy the Comment on Which Paper?" })
      : items[0];
  if (!chosen) return;
  await vscode.env.clipboard.writeText(chosen.detail);
  vscode.window.setStatusBarMessage("$(check) Copied the comment", 4000);
}
