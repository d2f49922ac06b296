import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Changed, Requests, type Overview } from "../../server/src/lsp/protocol.ts";
import { isEditable, isPaperSource } from "./server.ts";

const PAUSE_IN_TYPING_MS = 400;

export function activeSource(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && isPaperSource(document) ? document : undefined;
}

/** VS Code may keep a document open for minutes after the user has closed its tab. */
function hasTab({ uri }: vscode.TextDocument): boolean {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(({ input }) => input instanceof vscode.TabInputText && String(input.uri) === String(uri));
}

/** The paper that the user is working on. It stays while they look at a figure or a bibliography. */
export class ActivePaper implements vscode.Disposable {
  document: vscode.TextDocument | undefined;
  overview: Overview | undefined;
  readonly #changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.#changed.event;
  readonly #listeners: vscode.Disposable[];
  #timer: NodeJS.Timeout | undefined;
  #latestRequest = 0;

  constructor(private readonly server: LanguageClient) {
    const refreshAfter = (delay: number) => () => {
      this.#refreshAfter(delay);
    };
    this.#listeners = [
      vscode.window.onDidChangeActiveTextEditor(refreshAfter(0)),
      vscode.workspace.onDidOpenTextDocument(refreshAfter(PAUSE_IN_TYPING_MS)),
      vscode.window.tabGroups.onDidChangeTabs(refreshAfter(PAUSE_IN_TYPING_MS)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (isEditable(document)) this.#refreshAfter(PAUSE_IN_TYPING_MS);
      }),
      server.onNotification(Changed, refreshAfter(0)),
    ];
    this.#refreshAfter(0);
  }

  /** What a command is about: the URI that a lens or an action gave it, or else the paper at hand. */
  async target(argument?: unknown): Promise<string> {
    if (typeof argument === "string") return argument;
    const found = await this.#find();
    if (found) return found.document.uri.toString();
    const name = activeSource()?.uri.path.split("/").at(-1);
    throw new Error(
      name
        ? `${name} is not a paper. A paper has a document class or, in Markdown, a title and an abstract.`
        : "Open a LaTeX or Markdown paper first.",
    );
  }

  /** The active document if it is part of a paper, and else the last one that was. */
  async #find(): Promise<{ document: vscode.TextDocument; overview: Overview } | undefined> {
    const last = this.document && hasTab(this.document) ? this.document : undefined;
    for (const document of new Set([activeSource(), last])) {
      if (!document) continue;
      const uri = document.uri.toString();
      const overview = await this.server.sendRequest(Requests.overview, { uri });
      if (overview) return { document, overview };
    }
    return undefined;
  }

  #refreshAfter(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#refresh().catch((error: unknown) => {
        this.server.warn("The overview of the paper failed.", error, false);
      });
    }, delay);
  }

  async #refresh(): Promise<void> {
    const request = ++this.#latestRequest;
    const found = await this.#find();
    if (request === this.#latestRequest) this.#show(found?.document, found?.overview);
  }

  #show(document: vscode.TextDocument | undefined, overview: Overview | undefined): void {
    this.document = document;
    this.overview = overview;
    void vscode.commands.executeCommand("setContext", "ccsLens.hasPaper", !!overview);
    const isInFront = !!document && document === activeSource();
    void vscode.commands.executeCommand("setContext", "ccsLens.inPaper", isInFront);
    // The views stay once they have appeared, so that the side bar does not jump.
    if (overview) void vscode.commands.executeCommand("setContext", "ccsLens.sawPaper", true);
    this.#changed.fire();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    vscode.Disposable.from(...this.#listeners, this.#changed).dispose();
  }
}
