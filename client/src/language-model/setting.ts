import * as vscode from "vscode";

export const SETTING = "ccsLens.languageModel";

/** A workspace may turn the feature off, but never on against the user's own setting. */
export function isEnabled(): boolean {
  const settings = vscode.workspace.getConfiguration();
  return settings.get(SETTING) === true && settings.inspect(SETTING)?.globalValue !== false;
}
