import * as vscode from "vscode";

/** The key under which the models that the user has agreed to are stored, the last used first. */
const AGREED = "languageModels.v1";

const keyOf = ({ vendor, id }: vscode.LanguageModelChat): string => `${vendor}/${id}`;

/** Which of the user's language models may see a paper. */
export class Consent {
  constructor(private readonly state: vscode.Memento) {}

  /** Lets the user pick one of several. The last used is on top. */
  async pick(
    models: readonly vscode.LanguageModelChat[],
  ): Promise<vscode.LanguageModelChat | undefined> {
    const [last] = this.#agreed();
    const items = models
      .toSorted((a, b) => Number(keyOf(b) === last) - Number(keyOf(a) === last))
      .map((model) => ({ label: model.name, description: model.vendor, model }));
    const placeHolder = "Which language model should choose the concepts?";
    return (await vscode.window.showQuickPick(items, { placeHolder }))?.model;
  }

  /** Tells the user what is sent, until they have agreed once for this model. */
  async isGivenFor(model: vscode.LanguageModelChat): Promise<boolean> {
    const [key, agreed] = [keyOf(model), this.#agreed()];
    if (!agreed.includes(key)) {
      const question = `Send this paper's title, abstract and keywords to ${model.name} (${model.vendor})?`;
      const detail =
        "A list of candidate concepts goes with them, and nothing else of the paper. The model's provider may keep what it gets, so do not send a paper that you are reviewing.\n\nYou will not be asked again for this model. Nothing is ever sent until you use this button or command.";
      if (!(await vscode.window.showInformationMessage(question, { modal: true, detail }, "Send")))
        return false;
    }
    await this.state.update(AGREED, [...new Set([key, ...agreed])]);
    return true;
  }

  #agreed(): string[] {
    return this.state.get(AGREED, []);
  }
}
