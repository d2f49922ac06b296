import type * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests } from "../../../server/src/lsp/protocol.ts";
import { activeSource } from "../active-paper.ts";
import { chooseConcepts } from "../picker/choose-concepts.ts";
import { AskButton } from "./ask-button.ts";
import { Consent } from "./consent.ts";
import { isEnabled, SETTING } from "./setting.ts";

/** The two ways to ask the user's language model. */
export class LanguageModel {
  readonly #consent: Consent;

  constructor(
    private readonly server: LanguageClient,
    state: vscode.Memento,
  ) {
    this.#consent = new Consent(state);
  }

  /** For Choose Concepts. */
  buttonsFor(uri: string): AskButton[] {
    return isEnabled() ? [new AskButton(this.server, this.#consent, uri)] : [];
  }

  /** Asks about the source in front of the user: never a PDF, a review, or the last paper seen. */
  async ask(): Promise<void> {
    if (!isEnabled()) throw new Error(`The setting ${SETTING} is off.`);
    const uri = activeSource()?.uri.toString();
    if (!uri || !(await this.server.sendRequest(Requests.overview, { uri })))
      throw new Error("Open the LaTeX or Markdown source of your own paper first.");
    const buttons = this.buttonsFor(uri);
    await chooseConcepts(this.server, uri, buttons, buttons[0]);
  }
}
