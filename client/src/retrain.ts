import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import {
  Requests,
  RETRAINING_COMMANDS,
  withoutLinks,
  type Retrained,
} from "../../server/src/lsp/protocol.ts";
import type { ActivePaper } from "./active-paper.ts";
import { showError } from "./command.ts";
import type { Reports } from "./reports.ts";
import { withProgress } from "./server.ts";

const REPORT = vscode.Uri.from({ scheme: "ccs-training", path: "/Retraining.txt" });

async function pickCorpus(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: "Choose a Folder of Papers with CCS Concepts, or of Corpus Files",
    openLabel: "Retrain",
    canSelectFolders: true,
    canSelectFiles: false,
  });
  return picked?.[0];
}

/** The commands that change the user's own model. */
export class Retraining {
  constructor(
    private readonly server: LanguageClient,
    private readonly reports: Reports,
    private readonly active: ActivePaper,
  ) {}

  async retrain(given: unknown): Promise<void> {
    const uri = (given instanceof vscode.Uri ? given : await pickCorpus())?.toString();
    if (!uri) return;
    await this.#show(await withProgress(this.server, "Retraining", Requests.retrain, { uri }));
  }

  async undo(): Promise<void> {
    if (await this.server.sendRequest(Requests.undoRetrain, {})) {
      await this.#announce("previous", "Run this command again to redo.");
    } else void vscode.window.showInformationMessage("There is no retraining to undo.");
  }

  async useShippedModel(): Promise<void> {
    const answer = await vscode.window.showQuickPick(
      ["Use the shipped model", "Keep the retrained model"],
      {
        title: "Go Back to the Shipped Model",
        placeHolder: "Your feedback stays. Undo Last Retraining brings the retrained model back",
      },
    );
    if (!answer?.startsWith("Use")) return;
    await this.server.sendRequest(Requests.useShippedModel, {});
    await this.#announce("shipped");
  }

  async #show({ switched, report }: Retrained): Promise<void> {
    await this.reports.show(REPORT, { report, comments: [] });
    if (switched) await this.#announce("retrained");
    // The command must not wait for a notification, which may never be answered.
    else this.#offerRefused().catch(showError);
  }

  async #offerRefused(): Promise<void> {
    const answer = await vscode.window.showWarningMessage(
      "The retrained model did clearly worse on your papers, so it is not used.",
      RETRAINING_COMMANDS.useAnyway,
    );
    if (answer) await this.#show(await this.server.sendRequest(Requests.useRefusedModel, {}));
  }

  /** Says which model is used now. One that a setting names comes before the user's own. */
  async #announce(model: string, advice = ""): Promise<void> {
    const uri = this.active.document?.uri.toString();
    const named = await this.server.sendRequest(Requests.namedModel, { uri });
    const message = named
      ? `The ${model} model is now the default, but it is not used here: ${named.by} names the model in ${named.folder}. Remove that setting to use the default.`
      : `CCS Lens now uses the ${model} model.`;
    void vscode.window.showInformationMessage(withoutLinks(`${message} ${advice}`.trim()));
  }
}
