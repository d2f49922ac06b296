import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import {
  Commands,
  RELEVANCE,
  Requests,
  type Overview,
  type ConceptItem,
} from "../../server/src/lsp/protocol.ts";
import { joined, keyOf, labelOf, pathOf, probabilityOf, reasonOf, relevanceOf } from "./wording.ts";

const PAUSE_IN_TYPING_MS = 120;

export async function chooseConcepts(server: LanguageClient, uri: string): Promise<void> {
  const overview = await server.sendRequest(Requests.overview, { uri, asked: true });
  if (!overview) return;
  const search = (query: string): Promise<readonly ConceptItem[]> =>
    server.sendRequest(Requests.search, { uri, query });
  const chosen = await new Picker(overview, search).pick();
  if (!chosen) return;
  await vscode.commands.executeCommand(Commands.declare, uri, chosen);
  const ticked = new Set(chosen.map(keyOf));
  const unticked = overview.suggested.filter((one) => one.recommended && !ticked.has(keyOf(one)));
  await vscode.commands.executeCommand(Commands.dismiss, uri, unticked);
}

class Row implements vscode.QuickPickItem {
  alwaysShow = false;

  constructor(
    public concept: ConceptItem,
    private readonly status?: "declared" | "recommended",
  ) {}

  get label(): string {
    return labelOf(this.concept);
  }

  get description(): string {
    return joined(probabilityOf(this.concept), this.status, relevanceOf(this.concept));
  }

  get detail(): string {
    return joined(reasonOf(this.concept), pathOf(this.concept));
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

class Picker {
  readonly #box = vscode.window.createQuickPick<Row>();
  /** The paper's own rows, then those ticked in a search. VS Code hides them while they do not match. */
  readonly #kept: Row[];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    { declared, suggested, abstention }: Overview,
    private readonly search: (query: string) => Promise<readonly ConceptItem[]>,
  ) {
    this.#kept = [
      ...declared.map((concept) => new Row(concept, "declared")),
      ...suggested.map((one) => new Row(one, one.recommended ? "recommended" : undefined)),
    ];
    const box = this.#box;
    box.title = "Choose CCS Concepts";
    box.placeholder =
      abstention ?? "Tick the concepts that fit, or search by label, code or your own words";
    box.canSelectMany = true;
    box.ignoreFocusOut = true;
    box.items = [...this.#kept];
    box.selectedItems = this.#kept.filter(
      ({ concept }) => concept.recommended === true || declared.includes(concept),
    );
  }

  /** The ticked concepts, or undefined if the user leaves. */
  pick(): Promise<ConceptItem[] | undefined> {
    const box = this.#box;
    return new Promise((resolve, reject) => {
      box.onDidChangeValue((query) => {
        clearTimeout(this.#timer);
        box.busy = true;
        this.#timer = setTimeout(() => void this.#find(query).catch(reject), PAUSE_IN_TYPING_MS);
      });
      box.onDidTriggerItemButton(({ item }) => {
        item.reweight();
        this.#draw(box.items, [...new Set([...box.selectedItems, item])]);
      });
      box.onDidAccept(() => {
        resolve(box.selectedItems.map((row) => row.concept));
        box.hide();
      });
      box.onDidHide(() => {
        clearTimeout(this.#timer);
        resolve(undefined);
        box.dispose();
      });
      box.show();
    });
  }

  async #find(query: string): Promise<void> {
    const found = query.trim() ? await this.search(query) : [];
    const box = this.#box;
    if (query !== box.value) return;
    this.#kept.push(...box.selectedItems.filter((row) => !this.#kept.includes(row)));
    const kept = new Map(this.#kept.map((row) => [keyOf(row.concept), row]));
    const matches = found.map((concept) => kept.get(keyOf(concept)) ?? new Row(concept));
    // VS Code reports ticks by place, maybe late, so the kept rows never move.
    const rows = [...new Set([...this.#kept, ...matches])];
    for (const row of rows) row.alwaysShow = matches.includes(row);
    this.#draw(rows, box.selectedItems, false);
    box.busy = false;
  }

  #draw(rows: readonly Row[], ticked: readonly Row[], keepScrollPosition = true): void {
    const box = this.#box;
    box.keepScrollPosition = keepScrollPosition;
    box.items = rows;
    // New items clear the ticks.
    box.selectedItems = ticked;
  }
}
