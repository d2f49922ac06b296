import * as vscode from "vscode";

/** In characters. A model that writes more will never stop. */
const LONGEST_REPLY = 200_000;
const JUSTIFICATION = "CCS Lens asks it to choose concepts for the paper that you are writing.";

async function read(
  model: vscode.LanguageModelChat,
  prompt: string,
  token: vscode.CancellationToken,
): Promise<string> {
  const messages = [vscode.LanguageModelChatMessage.User(prompt)];
  const response = await model.sendRequest(messages, { justification: JUSTIFICATION }, token);
  let reply = "";
  for await (const part of response.text) {
    reply += part;
    if (reply.length > LONGEST_REPLY) break;
  }
  return reply;
}

/** The model's whole reply. A cancel ends the wait at once, even if the model ignores it. */
export function replyOf(
  model: vscode.LanguageModelChat,
  prompt: string,
  token: vscode.CancellationToken,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => {
      reject(new vscode.CancellationError());
    };
    token.onCancellationRequested(cancel);
    if (token.isCancellationRequested) cancel();
    else read(model, prompt, token).then(resolve, reject);
  });
}
