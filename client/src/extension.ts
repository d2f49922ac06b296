import * as vscode from "vscode";
import { ActivePaper } from "./active-paper.ts";
import { chooseConcepts } from "./picker/choose-concepts.ts";
import { copyConcepts, copyXml } from "./copy.ts";
import { showFeedback } from "./feedback.ts";
import { Retraining } from "./retrain.ts";
import { LanguageModel } from "./language-model/language-model.ts";
import { offerMcpServer } from "./language-model/mcp-server.ts";
import { Reports } from "./reports.ts";
import { copyComment, reviewPaper } from "./review.ts";
import { createServer, startOnSource } from "./server.ts";
import { showStatus } from "./status.ts";
import { showViews } from "./views.ts";
import { command } from "./command.ts";

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel("CCS Lens", { log: true });
  const server = createServer(context, log);
  const active = new ActivePaper(server);
  const reports = new Reports();
  const retraining = new Retraining(server, reports, active);
  const languageModel = new LanguageModel(server, context.globalState);
  context.subscriptions.push(
    server,
    startOnSource(server),
    log,
    active,
    reports,
    showStatus(active),
    showViews(server, active),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.needsStop() && server.restart()),
    offerMcpServer(context),
    command("chooseConcepts", async (argument) => {
      const uri = await active.target(argument);
      await chooseConcepts(server, uri, languageModel.buttonsFor(uri));
    }),
    command("askLanguageModel", () => languageModel.ask()),
    command("copy", async (uri) => copyConcepts(server, await active.target(uri))),
    command("copyXml", async (uri) => copyXml(server, await active.target(uri))),
    command("reviewPaper", (...clicked) => reviewPaper(server, reports, active, ...clicked)),
    command("copyComment", () => copyComment(reports)),
    command("retrain", (uri) => retraining.retrain(uri)),
    command("undoRetrain", () => retraining.undo()),
    command("useShippedModel", () => retraining.useShippedModel()),
    command("showFeedback", () => showFeedback(server)),
    command("openSample", () => openSample(context)),
    command("showLog", () => {
      log.show();
    }),
  );
}

/** As an untitled copy, so that edits never reach the extension's own folder. */
async function openSample({ extensionUri }: vscode.ExtensionContext): Promise<void> {
  const sample = vscode.Uri.joinPath(extensionUri, "samples", "paper.tex");
  const content = new TextDecoder().decode(await vscode.workspace.fs.readFile(sample));
  const document = await vscode.workspace.openTextDocument({ language: "latex", content });
  await vscode.window.showTextDocument(document);
}
