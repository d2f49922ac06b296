import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests, withoutLinks, type Answer } from "../../../server/src/lsp/protocol.ts";
import type { Picker, PickerButton } from "../picker/picker.ts";
import type { Consent } from "./consent.ts";
import { replyOf } from "./reply.ts";

/** The button of Choose Concepts that asks the user's language model. A second press cancels. */
export class AskButton implements PickerButton {
  readonly iconPath = new vscode.ThemeIcon("sparkle");
  readonly tooltip = "Ask a Language Model";
  #running: vscode.CancellationTokenSource | undefined;

  constructor(
    private readonly server: LanguageClient,
    private readonly consent: Consent,
    private readonly uri: string,
  ) {}

  /** Whatever goes wrong, the list stays as it is, with one line that says why. */
  async run(picker: Picker, closed: vscode.CancellationToken): Promise<void> {
    if (this.#running) {
      this.#running.cancel();
      return;
    }
    const running = (this.#running = new vscode.CancellationTokenSource());
    const listener = closed.onCancellationRequested(() => {
      running.cancel();
    });
    try {
      picker.say(await this.#ask(picker, running.token));
    } catch (error) {
      const isCancelled = running.token.isCancellationRequested;
      if (!isCancelled) this.server.warn("Asking the language model failed.", error, false);
      picker.say(isCancelled ? "Cancelled." : reasonOf(error));
    } finally {
      // This stops a model that is still writing.
      running.cancel();
      listener.dispose();
      this.#running = undefined;
    }
  }

  /** Gives the line that tells the outcome. */
  async #ask(picker: Picker, token: vscode.CancellationToken): Promise<string> {
    const { server, consent, uri } = this;
    const { prompt, scheme } = await server.sendRequest(Requests.question, { uri });
    const models = await vscode.lm.selectChatModels();
    if (models.length === 0) return "VS Code has no language model. Add one, or sign in to one.";
    const model =
      models.length > 1 ? await picker.whileHidden(() => consent.pick(models)) : models[0];
    if (!model || !(await consent.isGivenFor(model))) return "Nothing was sent.";

    picker.say(`Asking ${model.name}… Press the button again to cancel.`);
    const reply = await replyOf(model, prompt, token).catch((cause: unknown) => {
      throw new Error(`${model.name} did not answer: ${reasonOf(cause)}`, { cause });
    });
    const answer = await server.sendRequest(Requests.answer, { uri, scheme, reply });
    if (token.isCancellationRequested) throw new vscode.CancellationError();
    show(picker, answer);
    return `${model.name} chose the marked concepts. Check them, and press Enter.`;
  }
}

function show(picker: Picker, { chosen, dropped }: Answer): void {
  picker.propose(
    chosen.map(({ reason, recommended, ...concept }) => ({
      concept,
      ticked: recommended,
      status: `$(sparkle) language model's ${recommended ? "choice" : "runner-up"}`,
      reason,
    })),
  );
  if (dropped.length === 0) return;
  const message = `Left out of the language model's reply: ${dropped.join(" ")}`;
  void vscode.window.showInformationMessage(withoutLinks(message));
}

function reasonOf(error: unknown): string {
  const [line = ""] = (error instanceof Error ? error.message : String(error)).split("\n", 1);
  return line || "It gave no reason.";
}
