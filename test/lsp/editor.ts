import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { folderWith, start } from "../support/command.ts";
import { until } from "../support/until.ts";

const running = new Set<Editor>();
const idle = new Set<Editor>();

export async function closeEditors() {
  idle.clear();
  await Promise.all([...running].map((editor) => editor.quit()));
}

/** Lets the tests of a suite share server processes, since starting one and its model takes long. */
export function shareEditors() {
  afterEach(() => running.forEach((editor) => idle.add(editor)));
  after(closeEditors);
}

/** The real server over stdio, on a new workspace that holds these files. */
export async function editorOn(files = {}, options = {}) {
  const { initializationOptions, home, roots = ["."], processId = process.pid } = options;
  const given = options.capabilities ?? { workspace: { applyEdit: true, configuration: true } };
  const capabilities = { ...given, workspace: { ...given.workspace, workspaceFolders: true } };
  const kind = JSON.stringify([capabilities, initializationOptions, home]);
  const used = [...idle].find((editor) => editor.kind === kind);
  const editor = used ?? new Editor(home ?? folderWith());
  idle.delete(editor);

  const removed = editor.roots;
  editor.kind = kind;
  editor.folder = options.folder ?? folderWith(files);
  editor.roots = roots.map((name) => ({ name, uri: editor.uri(name) }));
  editor.settings = options.settings ?? {};
  if (used) return editor.reset({ added: editor.roots, removed });
  editor.initialized = await editor.connection.sendRequest("initialize", {
    processId,
    rootUri: null,
    workspaceFolders: editor.roots,
    capabilities,
    initializationOptions,
  });
  await editor.notify("initialized", {});
  return editor;
}

/** As much of an editor as the tests need. Files go by their path in the workspace, or by URI. */
class Editor {
  documents = new Map<string, TextDocument>();
  /** Every message from the server, in order. */
  received = [];
  /** A test may replace it, to play a slower editor. */
  onApplyEdit = this.apply;

  constructor(home) {
    this.home = home;
    this.server = start(["serve", "--stdio"], { env: { CCS_LENS_HOME: home } });
    this.exited = once(this.server, "exit");
    this.connection = createMessageConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification((method, params) => void this.received.push({ method, params }));
    this.connection.onRequest((method, params) => {
      this.received.push({ method, params });
      if (method === "workspace/configuration") return params.items.map(() => this.settings);
      if (method === "workspace/applyEdit") return this.onApplyEdit(params.edit);
      return method === "window/showDocument" ? { success: true } : null;
    });
    this.connection.listen();
    running.add(this);
  }

  /** Leaves the server as a new one would be, in other workspace folders. */
  async reset(event) {
    for (const uri of this.documents.keys()) await this.close(uri);
    for (const name of readdirSync(this.home)) rmSync(join(this.home, name), { recursive: true });
    await this.notify("workspace/didChangeWorkspaceFolders", { event });
    await this.notify("workspace/didChangeConfiguration", { settings: null });
    // The server has dealt with all of that when it answers.
    await this.request("feedback");
    this.received = [];
    this.onApplyEdit = this.apply;
    return this;
  }

  uri(name) {
    return /^[a-z-]+:/.test(name) ? name : pathToFileURL(join(this.folder, name)).href;
  }

  notify(method, params) {
    return this.connection.sendNotification(method, params);
  }

  /** A request about a document, at the place where `at` first occurs in it. */
  ask(method, name, at?, more = {}) {
    const position = at === undefined ? undefined : this.position(name, at);
    const textDocument = { uri: this.uri(name) };
    return this.connection.sendRequest(method, { textDocument, position, ...more });
  }

  /** One of CCS Lens's own requests. */
  request(method, name, more = {}, ...token) {
    const params = { uri: name && this.uri(name), ...more };
    return this.connection.sendRequest(`ccsLens/${method}`, params, ...token);
  }

  execute({ command, arguments: args }) {
    return this.connection.sendRequest("workspace/executeCommand", { command, arguments: args });
  }

  sent(method) {
    return this.received.filter((one) => one.method === method).map(({ params }) => params);
  }

  /** It reads the log, so a test that expects none must also show that it counts one. */
  get modelRuns() {
    return this.sent("window/logMessage").filter(({ message }) => /^Ranked /.test(message)).length;
  }

  text(name) {
    return this.documents.get(this.uri(name)).getText();
  }

  /** A `|` in `at` marks the cursor. */
  position(name, at) {
    const offset = this.text(name).indexOf(at.replace("|", ""));
    assert.ok(offset >= 0, `${name} has no ${at}`);
    return this.documents.get(this.uri(name)).positionAt(offset + Math.max(0, at.indexOf("|")));
  }

  open(name, text = readFileSync(new URL(this.uri(name)), "utf8")) {
    const uri = this.uri(name);
    const languageId = name.endsWith("md") ? "markdown" : "latex";
    this.documents.set(uri, TextDocument.create(uri, languageId, 1, text));
    return this.notify("textDocument/didOpen", {
      textDocument: { uri, languageId, version: 1, text },
    });
  }

  close(name) {
    this.documents.delete(this.uri(name));
    return this.notify("textDocument/didClose", { textDocument: { uri: this.uri(name) } });
  }

  /** Sends the edits as incremental changes, last first. */
  edit(name, edits) {
    const document = this.documents.get(this.uri(name));
    const offset = ({ range }) => document.offsetAt(range.start);
    const contentChanges = edits
      .toSorted((a, b) => offset(a) - offset(b))
      .reverse()
      .map(({ range, newText }) => ({ range, text: newText }));
    TextDocument.update(document, contentChanges, document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    return this.notify("textDocument/didChange", { textDocument, contentChanges });
  }

  replace(name, old, newText) {
    const range = { start: this.position(name, old), end: this.position(name, `${old}|`) };
    return this.edit(name, [{ range, newText }]);
  }

  async apply({ changes, documentChanges }) {
    const files = documentChanges?.map((file) => [file.textDocument.uri, file.edits]);
    for (const [uri, edits] of files ?? Object.entries(changes)) {
      if (!this.documents.has(uri)) await this.open(uri);
      await this.edit(uri, edits);
    }
    return { applied: true };
  }

  /** Waits until what was last pushed for the file's present text passes the test. */
  diagnostics(name, test = () => true) {
    const uri = this.uri(name);
    return until(
      () => {
        const last = this.sent("textDocument/publishDiagnostics").findLast(
          (one) => one.uri === uri,
        );
        const current = last && last.version === this.documents.get(uri)?.version;
        return current && test(last.diagnostics) && last.diagnostics;
      },
      `diagnostics of ${name}: ${test}`,
      30_000,
    );
  }

  actions(name, at, only?) {
    const start = this.position(name, at);
    const more = { range: { start, end: start }, context: { diagnostics: [], only } };
    return this.ask("textDocument/codeAction", name, undefined, more);
  }

  /** Runs the first action at a place whose title matches. */
  async act(name, at, title) {
    const actions = await this.actions(name, at);
    const action = actions.find((one) => title.test(one.title));
    assert.ok(action, `No ${title} among: ${actions.map((one) => one.title).join("; ")}`);
    if (action.edit) await this.apply(action.edit);
    if (action.command) await this.execute(action.command);
    return action;
  }

  async quit() {
    running.delete(this);
    idle.delete(this);
    this.connection.dispose();
    this.server.kill();
    await this.exited;
  }
}

export const has = (code) => (diagnostics) => diagnostics.some((one) => one.code === code);
export const lacks = (code) => (diagnostics) => !has(code)(diagnostics);
export const isClean = (diagnostics) => diagnostics.every(({ severity }) => severity > 2);
