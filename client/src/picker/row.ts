import * as vscode from "vscode";
import { RELEVANCE, type ConceptItem } from "../../../server/src/lsp/protocol.ts";
import { joined, labelOf, pathOf, probabilityOf, reasonOf, relevanceOf } from "../wording.ts";

/** Why a concept is in the list. */
export interface Remark {
  /** A word or two beside the label, such as "recommended". */
  readonly status?: string;
  /** Shown in place of the paper's words that led to the concept. */
  readonly reason?: string;
}

/** One concept in Choose Concepts. */
export class Row implements vscode.QuickPickItem {
  alwaysShow = false;

  constructor(
    public concept: ConceptItem,
    public remark: Remark = {},
  ) {}

  get label(): string {
    return labelOf(this.concept);
  }

  get description(): string {
    return joined(probabilityOf(this.concept), this.remark.status, relevanceOf(this.concept));
  }

  get detail(): string {
    const reason = this.remark.reason ?? reasonOf(this.concept);
    // VS Code would draw `$(name)` as an icon.
    return joined(reason?.replaceAll("$(", "\\$("), pathOf(this.concept));
  }

  get buttons(): vscode.QuickInputButton[] {
    if (this.concept.scheme !== "ccs2012") return [];
    const [weight, name] = this.#nextWeight();
    const tooltip = `Set relevance to ${name} (${weight})`;
    return [{ iconPath: new vscode.ThemeIcon("arrow-swap"), tooltip }];
  }

  reweight(): void {
    this.concept = { ...this.concept, weight: this.#nextWeight()[0] };
  }

  #nextWeight(): [number, string] {
    const weights = [...RELEVANCE];
    const place = weights.findIndex(([weight]) => weight === this.concept.weight);
    return weights[(place + 1) % weights.length] as [number, string];
  }
}
