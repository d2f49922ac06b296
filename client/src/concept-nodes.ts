import * as vscode from "vscode";
import type { Overview, ConceptItem, SimilarPaper } from "../../server/src/lsp/protocol.ts";
import { joined, keyOf, labelOf, pathOf, probabilityOf, reasonOf, relevanceOf } from "./wording.ts";

const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

/** Every row has an icon, or VS Code would not indent a leaf below its parent. */
const BRANCH = new vscode.ThemeIcon("circle-small");

/** A row of one of the CCS views. Its `contextValue` picks its buttons in package.json. */
export class Node extends vscode.TreeItem {
  children: Node[] = [];
  concept?: ConceptItem;
  link?: string;
}

function tooltipOf(concept: ConceptItem): string {
  const { note, path, recommended } = concept;
  const reason = reasonOf(concept);
  return [
    [...path, labelOf(concept)].join(" → "),
    note && `${note} (model-written)`,
    joined(recommended && "Recommended", reason && `From ${reason}`),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function conceptNode(concept: ConceptItem, overview: Overview | undefined): Node {
  const among = (list: readonly ConceptItem[] = []): ConceptItem | undefined =>
    list.find((other) => keyOf(other) === keyOf(concept));
  const declared = among(overview?.declared);
  const suggested = among(overview?.suggested);
  const shown = declared ?? suggested ?? concept;
  // A narrow view cuts off the end of a row, so the percentage goes first.
  const node = new Node([probabilityOf(shown), labelOf(shown)].filter(Boolean).join("  "));
  node.concept = shown;
  node.tooltip = tooltipOf(shown);
  node.iconPath = BRANCH;
  if (declared) {
    node.contextValue = declared.kept ? "kept" : "declared";
    node.iconPath = new vscode.ThemeIcon("pass-filled", new vscode.ThemeColor("charts.green"));
    node.description = joined(relevanceOf(declared), declared.kept && "kept");
  } else if (suggested) {
    node.contextValue = "suggested";
    node.iconPath = suggested.recommended
      ? new vscode.ThemeIcon("star-full", new vscode.ThemeColor("charts.blue"))
      : new vscode.ThemeIcon("circle-large-outline");
  } else if (among(overview?.dismissed)) {
    node.contextValue = "dismissed";
    node.iconPath = new vscode.ThemeIcon("eye-closed");
    node.description = "never suggested";
  } else if (overview && concept.declarable) {
    node.contextValue = "concept";
  }
  return node;
}

/** The declared, suggested and dismissed concepts, under the branches that lead to them. */
export function paperNodes(overview: Overview): Node[] {
  const concepts = [...overview.declared, ...overview.suggested, ...overview.dismissed];
  const stepsOf = (concept: ConceptItem): string[] =>
    concept.scheme === "terms"
      ? [pathOf(concept), concept.label]
      : [...concept.path, concept.label];
  const byPath = new Map(concepts.map((concept) => [stepsOf(concept).join("\n"), concept]));
  const nodes = new Map<string, Node>();
  const root = new Node("");
  for (const steps of concepts.map(stepsOf)) {
    let parent = root;
    for (const [depth, label] of steps.entries()) {
      const path = steps.slice(0, depth + 1).join("\n");
      let node = nodes.get(path);
      if (!node) {
        const concept = byPath.get(path);
        node = concept ? conceptNode(concept, overview) : new Node(label);
        node.iconPath ??= BRANCH;
        nodes.set(path, node);
        parent.children.push(node);
        parent.collapsibleState = Expanded;
      }
      parent = node;
    }
  }
  return root.children.map(compacted);
}

/** A branch that only leads on to one other row is left out, since the tree is up to six deep. */
function compacted(node: Node): Node {
  node.children = node.children
    .map(compacted)
    .flatMap((child) => (!child.concept && child.children.length === 1 ? child.children : [child]));
  return node;
}

export function similarNode({ title, link, declared }: SimilarPaper, overview: Overview): Node {
  const node = new Node(title, Collapsed);
  node.iconPath = new vscode.ThemeIcon("book");
  node.children = declared.map((concept) => conceptNode(concept, overview));
  // A model folder may be untrusted, so only web addresses are opened.
  if (link && /^https?:\/\//.test(link)) {
    node.link = link;
    node.contextValue = "linked";
  }
  return node;
}

export function treeNode(concept: ConceptItem, overview: Overview | undefined): Node {
  const node = conceptNode(concept, overview);
  node.id = keyOf(concept);
  node.collapsibleState = concept.hasChildren ? Collapsed : None;
  return node;
}
