import * as vscode from "vscode";
import type { Review } from "../../server/src/lsp/protocol.ts";

/** Read-only documents that live in memory, so that nothing of a paper under review is saved unasked. */
export class Reports implements vscode.Disposable {
  readonly #reports = new Map<string, Review>();
  readonly #changed = new vscode.EventEmitter<vscode.Uri>();
  readonly #listeners = vscode.Disposable.from(
    this.#changed,
    ...["ccs-review", "ccs-training"].map((scheme) =>
      vscode.workspace.registerTextDocumentContentProvider(scheme, {
        onDidChange: this.#changed.event,
        provideTextDocumentContent: (uri) => this.get(uri)?.report,
      }),
    ),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.#reports.delete(uri.toString())),
  );

  get(uri: vscode.Uri): Review | undefined {
    return this.#reports.get(uri.toString());
  }

  async show(uri: vscode.Uri, report: Review): Promise<void> {
    this.#reports.set(uri.toString(), report);
    this.#changed.fire(uri);
    await vscode.window.showTextDocument(uri, { preview: false });
  }

  dispose(): void {
    this.#listeners.dispose();
  }
}
