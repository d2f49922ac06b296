import * as vscode from "vscode";
import { RELEVANCE, type ConceptItem } from "../../../server/src/lsp/protocol.ts";
import { joined, labelOf, pathOf, probabilityOf, reasonOf, relevanceOf } from "../wording.ts";

/** What a language model says of a concept. */
export interface Remark {
  /** A few words beside the label. */
  readonly status: string;
  /** Shown in place of the paper's words that led to the concept. */
  readonly reason: string;
}

/** One concept in Choose Concepts. */
export class Row implements vscode.QuickPickItem {
  alwaysShow = false;
  /** It hides the percentage, which would be taken for the confidence of whoever made the remark. */
  remark: Remark | undefined;

  constructor(
    public concept: ConceptItem,
    private readonly status?: "declared" | "recommended",
  ) {}

  get label(): string {
    return labelOf(this.concept);
  }

  get description(): string {
    const { concept, remark, status } = this;
    if (remark) return joined(remark.status, status === "declared" && status, relevanceOf(concept));
    return joined(probabilityOf(concept), status, relevanceOf(concept));
  }

  get detail(): string {
    const reason = this.remark?.reason ?? reasonOf(this.concept);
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
