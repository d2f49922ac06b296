import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests } from "../../server/src/lsp/protocol.ts";

export async function copyXml(server: LanguageClient, uri: string): Promise<void> {
  await vscode.env.clipboard.writeText(await server.sendRequest(Requests.xml, { uri }));
  vscode.window.setStatusBarMessage("$(check) Copied the CCS XML", 4000);
}
