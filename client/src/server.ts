import * as vscode from "vscode";
import {
  LanguageClient,
  RevealOutputChannelOn,
  TransportKind,
  WorkDoneProgress,
  type RequestType,
} from "vscode-languageclient/node";
import {
  Commands,
  globOf,
  ListFolder,
  ReadFile,
  SOURCE_FORMATS,
  type InitializationOptions,
} from "../../server/src/lsp/protocol.ts";

/** By name too, since many are plain text to VS Code unless their own extensions are installed. */
const PAPER_SOURCES = SOURCE_FORMATS.flatMap(({ languageIds = [], extensions }) => [
  ...languageIds.map((language) => ({ language })),
  { pattern: globOf(extensions) },
]);

/** Leaves out the old side of a diff, a notebook's cell, a chat's code block and our own reports. */
export function isEditable({ uri, isUntitled }: vscode.TextDocument): boolean {
  return isUntitled || vscode.workspace.fs.isWritableFileSystem(uri.scheme) === true;
}

export function isPaperSource(document: vscode.TextDocument): boolean {
  return isEditable(document) && vscode.languages.match(PAPER_SOURCES, document) > 0;
}

/**
 * The extension starts with any file, since a source may be plain text to VS Code. The server waits
 * for a source, or for the first request.
 */
export function startOnSource(server: LanguageClient): vscode.Disposable {
  const check = (document: vscode.TextDocument): void => {
    // The client shows a failure itself.
    if (server.needsStart() && isPaperSource(document)) server.start().catch(() => undefined);
  };
  vscode.workspace.textDocuments.forEach(check);
  return vscode.workspace.onDidOpenTextDocument(check);
}

export function createServer(
  context: vscode.ExtensionContext,
  log: vscode.LogOutputChannel,
): LanguageClient {
  const server = new LanguageClient(
    "ccsLens",
    "CCS Lens",
    {
      module: context.asAbsolutePath("dist/cli.js"),
      args: ["serve"],
      transport: TransportKind.stdio,
    },
    {
      // Concepts may be in a metadata file, so the server must see its unsaved text too.
      documentSelector: [...PAPER_SOURCES, { language: "yaml" }],
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationOptions: (): InitializationOptions => ({
        trusted: vscode.workspace.isTrusted,
        servesFiles: true,
        commands: [Commands.choose, Commands.copyXml],
      }),
      middleware: {
        didOpen: async (document, next) => {
          if (isEditable(document)) await next(document);
        },
      },
    },
  );
  server.onRequest(ReadFile, ({ uri }) =>
    vscode.workspace.fs.readFile(vscode.Uri.parse(uri)).then(
      (bytes) => Buffer.from(bytes).toString("base64"),
      () => null,
    ),
  );
  server.onRequest(ListFolder, async ({ uri }) => {
    const folder = vscode.Uri.parse(uri);
    const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
    return entries
      .filter(([, type]) => type === vscode.FileType.File)
      .map(([name]) => vscode.Uri.joinPath(folder, name).toString());
  });
  return server;
}

/** Sends a request that takes long, under a notification with its progress and a Cancel button. */
export async function withProgress<Params, Result>(
  server: LanguageClient,
  title: string,
  type: RequestType<Params, Result, void>,
  params: Params,
): Promise<Result> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, async (progress, cancel) => {
    const workDoneToken = crypto.randomUUID();
    let shown = 0;
    const listener = server.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
      if (step.kind !== "report") return;
      const { percentage = shown, message } = step;
      progress.report({ increment: percentage - shown, message });
      shown = percentage;
    });
    try {
      return await server.sendRequest<Result>(type.method, { ...params, workDoneToken }, cancel);
    } catch (error) {
      throw cancel.isCancellationRequested ? new vscode.CancellationError() : error;
    } finally {
      listener.dispose();
    }
  });
}
