import * as vscode from "vscode";
import { isEnabled, SETTING } from "./setting.ts";

/** What VS Code 1.101 added. The extension also runs on 1.91, whose types it is built with. */
interface McpApi {
  readonly McpStdioServerDefinition: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => { cwd?: vscode.Uri };
  readonly lm: {
    readonly registerMcpServerDefinitionProvider?: (
      id: string,
      provider: {
        onDidChangeMcpServerDefinitions: vscode.Event<void>;
        provideMcpServerDefinitions(): unknown[];
      },
    ) => vscode.Disposable;
  };
}

/** Offers `ccs-lens mcp` to VS Code's chat, which starts it only when it wants the tools. */
export function offerMcpServer(context: vscode.ExtensionContext): vscode.Disposable {
  const api = vscode as unknown as McpApi;
  const changed = new vscode.EventEmitter<void>();
  const definition = (): unknown => {
    const server = new api.McpStdioServerDefinition(
      "CCS Lens",
      process.execPath,
      [context.asAbsolutePath("dist/cli.js"), "mcp"],
      { ELECTRON_RUN_AS_NODE: "1" },
      (context.extension.packageJSON as { version: string }).version,
    );
    // With no folder open it would get the user's home. At the top of the disk it reads no file.
    const folder = vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file");
    server.cwd = folder?.uri ?? vscode.Uri.file("/");
    return server;
  };
  const provider = api.lm.registerMcpServerDefinitionProvider?.("ccsLens", {
    onDidChangeMcpServerDefinitions: changed.event,
    provideMcpServerDefinitions: () => (isEnabled() ? [definition()] : []),
  });
  const listener = vscode.workspace.onDidChangeConfiguration((event) => {
    if (event.affectsConfiguration(SETTING)) changed.fire();
  });
  return vscode.Disposable.from(changed, listener, ...(provider ? [provider] : []));
}
