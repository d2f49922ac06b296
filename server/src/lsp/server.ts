import { setFlagsFromString } from "node:v8";
import {
  createConnection,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  TextDocumentSyncKind,
  type Connection,
  type InitializeParams,
  type InitializeResult,
  type ServerCapabilities,
} from "vscode-languageserver/node";
import manifest from "../../../package.json" with { type: "json" };
import { globOf, SOURCE_FORMATS } from "../formats/registry.ts";
import { nodeHost } from "../node/host.ts";
import { SETTINGS_FILE } from "../service/settings/settings.ts";
import { createService } from "../service/service.ts";
import { canonical } from "../paper/uri.ts";
import { Buffers } from "./workspace/buffers.ts";
import { Client } from "./client.ts";
import type { Feature } from "./feature.ts";
import { codeActions } from "./features/code-actions.ts";
import { codeLens } from "./features/code-lens.ts";
import { commands } from "./features/commands.ts";
import { completion } from "./features/completion.ts";
import { diagnostics } from "./features/diagnostics.ts";
import { feedback } from "./features/feedback.ts";
import { hover } from "./features/hover.ts";
import { languageModel } from "./features/language-model.ts";
import { overview } from "./features/overview.ts";
import { retraining } from "./features/retraining.ts";
import { review } from "./features/review.ts";
import { Sessions } from "./workspace/sessions.ts";
import { EditQueue } from "./workspace/edit-queue.ts";
import { editorFiles } from "./workspace/editor-files.ts";
import { Papers } from "./workspace/papers.ts";
import { Configuration } from "./workspace/settings.ts";
import { Workspace } from "./workspace/workspace.ts";

const FEATURES: readonly Feature[] = [
  diagnostics,
  codeActions,
  codeLens,
  completion,
  hover,
  commands,
  overview,
  languageModel,
  review,
  feedback,
  retraining,
];

const WATCHED = [
  globOf(SOURCE_FORMATS.flatMap((it) => [...it.extensions, ...(it.sideExtensions ?? [])])),
  `**/${SETTINGS_FILE}`,
];

/** Serves one client over standard input and output, and exits when it does. */
export function serve(): void {
  // Each keystroke leaves a copy of the text behind. V8 would rather double its heap than collect them.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--optimize-for-size");
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize((params) => initialize(connection, params));
  connection.listen();
}

function initialize(connection: Connection, params: InitializeParams): InitializeResult {
  const host = nodeHost();
  const client = new Client(connection, params);
  const buffers = new Buffers(connection);
  const files = editorFiles(host.files, client, buffers);
  const service = createService({ ...host, files });
  const workspace = new Workspace(params);
  const configuration = new Configuration(service, client, workspace);
  const sessions = new Sessions(service, client, buffers);
  const papers = new Papers(service, client, buffers, workspace, configuration, sessions);
  const invalidate = (): void => {
    files.clearCache();
    papers.invalidate();
  };
  buffers.onDidClose(files.clearCache);
  const queue = new EditQueue(client, buffers, papers);

  connection.onDidChangeConfiguration(({ settings }) => {
    configuration.change(settings);
    invalidate();
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) queue.forget(canonical(uri));
    // Saving an open document changes nothing that was read.
    if (changes.some(({ uri }) => !buffers.get(canonical(uri)))) invalidate();
  });
  connection.onInitialized(() => {
    const can = params.capabilities.workspace ?? {};
    if (can.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders((change) => {
        workspace.changeFolders(change);
        invalidate();
      });
    }
    if (can.didChangeConfiguration?.dynamicRegistration) {
      const { type } = DidChangeConfigurationNotification;
      client.inBackground(connection.client.register(type, { section: "ccsLens" }));
    }
    if (can.didChangeWatchedFiles?.dynamicRegistration) {
      const { type } = DidChangeWatchedFilesNotification;
      const watchers = WATCHED.map((globPattern) => ({ globPattern }));
      client.inBackground(connection.client.register(type, { watchers }));
    }
  });

  const capabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, save: true, change: TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  const server = { connection, service, client, buffers, workspace, papers, sessions, queue };
  for (const feature of FEATURES) Object.assign(capabilities, feature(server));
  return { capabilities, serverInfo: { name: manifest.name, version: manifest.version } };
}
