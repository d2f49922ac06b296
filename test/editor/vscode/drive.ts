import assert from "node:assert/strict";
import * as vscode from "vscode";
import { until } from "../../support/until.ts";
import { shown } from "./watch.ts";

export const run = vscode.commands.executeCommand;

let projects = 0;

/** Writes the files into a fresh folder of the workspace, and gives the folder. */
export async function project(files, root = 0) {
  const folder = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[root].uri, `p${++projects}`);
  for (const [name, content] of Object.entries(files)) {
    await vscode.workspace.fs.writeFile(vscode.Uri.joinPath(folder, name), Buffer.from(content));
  }
  return folder;
}

export async function show(uriOrDocument) {
  const { document } = await vscode.window.showTextDocument(uriOrDocument, { preview: false });
  await until(() => vscode.extensions.getExtension("ccs-lens.ccs-lens").isActive);
  return document;
}

/** Opens the first of the files. */
export async function open(files, root = 0) {
  return show(vscode.Uri.joinPath(await project(files, root), Object.keys(files)[0]));
}

/** A `|` in `at` marks the cursor. */
export function position(document, at) {
  const offset = document.getText().indexOf(at.replace("|", ""));
  assert.ok(offset >= 0, `No ${at} in ${document.getText()}`);
  return document.positionAt(offset + Math.max(0, at.indexOf("|")));
}

export async function putCursor(document, at) {
  const cursor = position(document, at);
  await vscode.window.showTextDocument(document, { selection: new vscode.Range(cursor, cursor) });
}

/** Runs `action` with a user setting of CCS Lens changed. */
export async function withSetting(name, value, action) {
  const settings = vscode.workspace.getConfiguration("ccsLens");
  await settings.update(name, value, true);
  try {
    await action();
  } finally {
    await settings.update(name, undefined, true);
  }
}

/** The rows of one of the CCS views. Those of the whole tree come one level at a time. */
export async function rows(view, parent?) {
  const children = (await shown.views[`ccsLens.${view}`].provider.getChildren(parent)) ?? [];
  const below = view === "tree" ? [] : await Promise.all(children.map((row) => rows(view, row)));
  return [...children, ...below.flat()];
}

export const row = (view, test, parent?) =>
  until(async () => (await rows(view, parent)).find(test), `a row where ${test}`);

export const diagnostics = (uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "ccs-lens");

const finding = (uri, code) => diagnostics(uri).find((one) => one.code.value === code);

export const found = (uri, code) => until(() => finding(uri, code), `${code} in ${uri}`);

export const gone = (uri, code) => until(() => !finding(uri, code), `no ${code} in ${uri}`);

/** Runs the code action at a place whose title matches, once it is on offer. */
export async function act(document, start, title) {
  const action = await until(async () => {
    const range = new vscode.Range(start, start);
    const resolved = 100;
    // VS Code cancels the request if the document's providers change meanwhile.
    const actions = await run(
      "vscode.executeCodeActionProvider",
      document.uri,
      range,
      undefined,
      resolved,
    ).then(undefined, () => []);
    return actions.find((one) => title.test(one.title));
  }, `the action ${title}`);
  if (action.edit) assert.ok(await vscode.workspace.applyEdit(action.edit));
  if (action.command) await run(action.command.command, ...action.command.arguments);
  return action;
}

/** Waits until the CCS view is about the paper with this title. */
export const viewed = (title) =>
  until(() => shown.views["ccsLens.paper"]?.view.description === title, `a view of ${title}`);

afterEach(async () => {
  await run("workbench.action.closeQuickOpen");
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await run("workbench.action.revertAndCloseActiveEditor");
  }
  await run("notifications.clearAll");
});
