import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Commands, Requests } from "../../server/src/lsp/protocol.ts";
import type { ActivePaper } from "./active-paper.ts";
import { command } from "./command.ts";
import { Node, paperNodes, similarNode, treeNode } from "./concept-nodes.ts";
import { editPaper } from "./edit-paper.ts";

/** The three views of the CCS side bar, and the buttons on their rows. */
export function showViews(server: LanguageClient, active: ActivePaper): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  const view = (
    name: string,
    getChildren: (parent?: Node) => vscode.ProviderResult<Node[]>,
  ): vscode.TreeView<Node> =>
    vscode.window.createTreeView(`ccsLens.${name}`, {
      showCollapseAll: name === "tree",
      treeDataProvider: {
        onDidChangeTreeData: changed.event,
        getTreeItem: (node) => node,
        getChildren,
      },
    });

  const paper = view("paper", (parent) => {
    const { overview } = active;
    return parent?.children ?? (overview && paperNodes(overview));
  });
  const similar = view("similar", (parent) => {
    const { overview } = active;
    return parent?.children ?? overview?.similar.map((other) => similarNode(other, overview));
  });
  const tree = view("tree", async (parent) => {
    const scheme = parent?.concept?.scheme ?? active.overview?.schemes[0] ?? "ccs2012";
    const id = parent?.concept?.id;
    const children = await server.sendRequest(Requests.children, { scheme, id });
    return children.map((concept) => treeNode(concept, active.overview));
  });

  let drawn = "";
  const redraw = active.onDidChange(() => {
    const { overview } = active;
    // Typing in the body changes nothing here, and a redraw would make the rows flicker.
    const next = JSON.stringify(overview ?? null);
    if (next === drawn) return;
    drawn = next;
    paper.description = overview?.title;
    paper.message = overview?.abstention;
    similar.message = overview?.similar.length === 0 ? "No similar paper is known." : undefined;
    changed.fire();
  });

  const button = (name: string, serverCommand: string, run = editPaper): vscode.Disposable =>
    command(`view.${name}`, async (node) => {
      if (!(node instanceof Node) || !active.document) return;
      await run(active.document.uri.toString(), serverCommand, [node.concept]);
    });
  /** It edits nothing, so the paper need not be shown. */
  const choice = (name: string, serverCommand: string): vscode.Disposable =>
    button(name, serverCommand, async (uri, _, concepts) => {
      await vscode.commands.executeCommand(serverCommand, uri, concepts);
    });

  return vscode.Disposable.from(
    paper,
    similar,
    tree,
    changed,
    redraw,
    button("accept", Commands.add),
    choice("reject", Commands.dismiss),
    button("remove", Commands.remove),
    choice("suggestAgain", Commands.forget),
    choice("askAgain", Commands.forget),
    command("view.openPaper", async (node) => {
      if (node instanceof Node && node.link) {
        await vscode.env.openExternal(vscode.Uri.parse(node.link));
      }
    }),
  );
}
