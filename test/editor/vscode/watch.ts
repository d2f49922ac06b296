import assert from "node:assert/strict";
import * as vscode from "vscode";

/** What the extension has shown. The parts are VS Code's own: they are only watched. */
export const shown = { pickers: [], views: {}, statusItems: [], messages: [] };

function watch(owner, name, note) {
  const real = owner[name];
  owner[name] = (...args) => {
    const made = real.apply(owner, args);
    note(made, ...args);
    return made;
  };
}

watch(vscode.window, "createQuickPick", (picker) => {
  shown.pickers.push(picker);
  // No command presses a row's button.
  watch(picker, "onDidTriggerItemButton", (_, listener) => (picker.pressButton = listener));
  watch(picker, "show", () => (picker.wasShown = true));
});
watch(vscode.window, "createTreeView", (view, id, { treeDataProvider }) => {
  shown.views[id] = { view, provider: treeDataProvider };
});
watch(vscode.languages, "createLanguageStatusItem", (item) => shown.statusItems.push(item));
for (const name of ["showInformationMessage", "showWarningMessage", "showErrorMessage"]) {
  watch(vscode.window, name, (_, message) => shown.messages.push(message));
}

before(async () => {
  const extension = vscode.extensions.getExtension("ccs-lens.ccs-lens");
  assert.ok(!extension.isActive, "The extension started before it could be watched.");
  await extension.activate();
});

/** Answers the one dialog of this kind that `action` opens, as a user would. */
export async function withDialogAnswer(dialog, answer, action) {
  const real = vscode.window[dialog];
  vscode.window[dialog] = async (...args) => answer(...args);
  try {
    return await action();
  } finally {
    vscode.window[dialog] = real;
  }
}
