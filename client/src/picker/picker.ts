import * as vscode from "vscode";
import type { ConceptItem, Overview } from "../../../server/src/lsp/protocol.ts";
import { keyOf } from "../wording.ts";
import { Row, type Remark } from "./row.ts";

const PAUSE_IN_TYPING_MS = 120;
const HINT = "Tick concepts and press Enter, or type to search";

export interface Proposal extends Remark {
  readonly concept: ConceptItem;
  readonly ticked: boolean;
}

/** A button in the title bar. The list shows that it is busy while `run` lasts. */
export interface PickerButton extends vscode.QuickInputButton {
  /** `closed` is cancelled when the user leaves the list. */
  run(picker: Picker, closed: vscode.CancellationToken): Promise<void>;
}

/** The results on show, and the rows that were ticked when they came. */
interface Results {
  readonly query: string;
  readonly best?: Row;
  readonly ticked: readonly Row[];
}

/** The list of Choose Concepts. Enter ends a search, and only then the list, so no tick is hidden. */
export class Picker {
  readonly #box = vscode.window.createQuickPick<Row>();
  readonly #closed = new vscode.CancellationTokenSource();
  readonly #declared: readonly Row[];
  /** The rows of the list without a search. VS Code hides them while they do not match. */
  #listed: readonly Row[];
  #results: Results | undefined;
  #timer: NodeJS.Timeout | undefined;
  #tasks = 0;
  /** Another list has taken its place for a moment. */
  #isHidden = false;

  constructor(
    { title, declared, suggested, schemes, abstention }: Overview,
    private readonly search: (query: string) => Promise<readonly ConceptItem[]>,
    private readonly buttons: readonly PickerButton[] = [],
  ) {
    const box = this.#box;
    box.title = title ? `CCS Concepts of “${title}”` : "CCS Concepts";
    box.placeholder = abstention ?? HINT;
    box.canSelectMany = true;
    box.ignoreFocusOut = true;
    box.buttons = buttons;
    this.#declared = declared.map((concept) => new Row(concept, "declared"));
    const others = suggested.map(
      (concept) => new Row(concept, concept.recommended ? "recommended" : undefined),
    );
    this.#listed = [...this.#declared, ...others];
    const hasConcepts = declared.some(({ scheme }) => scheme === schemes[0]);
    const recommended = hasConcepts ? [] : others.filter(({ concept }) => concept.recommended);
    this.#showList([...this.#declared, ...recommended]);
  }

  /** The ticked concepts, or undefined if the user leaves. */
  pick(pressed?: PickerButton): Promise<ConceptItem[] | undefined> {
    const box = this.#box;
    return new Promise<ConceptItem[] | undefined>((resolve, reject) => {
      box.onDidChangeValue((query) => {
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => void this.#find(query).catch(reject), PAUSE_IN_TYPING_MS);
      });
      const press = (wanted: unknown): void => {
        const button = this.buttons.find((one) => one === wanted);
        if (button) this.#whileBusy(button.run(this, this.#closed.token)).catch(reject);
      };
      box.onDidTriggerButton(press);
      box.onDidTriggerItemButton(({ item }) => {
        item.reweight();
        this.#draw(box.items, [...box.selectedItems, item], item, true);
      });
      box.onDidAccept(() => {
        if (box.value) this.#endSearch().catch(reject);
        else if (this.#results) this.#showList(box.selectedItems);
        else resolve(box.selectedItems.map((row) => row.concept));
      });
      box.onDidHide(() => {
        if (!this.#isHidden) resolve(undefined);
      });
      box.show();
      press(pressed);
    }).finally(() => {
      clearTimeout(this.#timer);
      this.#closed.cancel();
      box.dispose();
    });
  }

  /** Shows one line above the rows. */
  say(line: string): void {
    // It stands where the search text does.
    this.#box.value = "";
    this.#box.placeholder = line;
  }

  /** VS Code shows one list at a time. This one comes back, as it was, when `other` is done. */
  async whileHidden<Result>(other: () => Promise<Result>): Promise<Result> {
    const ticked = this.#box.selectedItems;
    this.#isHidden = true;
    try {
      return await other();
    } finally {
      this.#isHidden = false;
      this.#showList(ticked);
      this.#box.show();
    }
  }

  /** Lists these concepts first. In their scheme, their ticks replace all but the paper's own. */
  propose(proposals: readonly Proposal[]): void {
    for (const row of this.#listed) row.remark = undefined;
    const ticks: Row[] = [];
    const proposed = proposals.map(({ concept, ticked, ...remark }) => {
      const row = this.#rowOf(concept);
      row.remark = remark;
      if (ticked) {
        row.concept = { ...row.concept, weight: concept.weight };
        ticks.push(row);
      }
      return row;
    });
    const scheme = proposals[0]?.concept.scheme;
    const kept = this.#box.selectedItems.filter(
      (row) => this.#declared.includes(row) || row.concept.scheme !== scheme,
    );
    this.#listed = [...proposed, ...this.#listed];
    this.#showList([...ticks, ...kept]);
  }

  async #find(query: string): Promise<void> {
    const box = this.#box;
    if (!query) {
      if (this.#results) this.#showList(box.selectedItems);
      return;
    }
    const matches = await this.#matches(query);
    if (query !== box.value) return;
    const ticked = box.selectedItems;
    // VS Code reports ticks by place, maybe late, so the listed rows do not move during a search.
    this.#listed = [...new Set([...this.#listed, ...ticked])];
    const rows = [...new Set([...this.#listed, ...matches])];
    for (const row of rows) row.alwaysShow = matches.includes(row);
    this.#results = { query, best: matches[0], ticked };
    this.#draw(rows, ticked, matches[0]);
  }

  /** Ticks the highlighted result, and goes back to the list. */
  async #endSearch(): Promise<void> {
    const box = this.#box;
    const query = box.value;
    clearTimeout(this.#timer);
    const row =
      this.#results?.query === query
        ? this.#highlighted(this.#results)
        : (await this.#matches(query))[0];
    if (query === box.value) this.#showList([...box.selectedItems, ...(row ? [row] : [])], row);
  }

  /** None if the user has made their choice with the tick boxes instead. */
  #highlighted({ best, ticked }: Results): Row | undefined {
    const { items, selectedItems, activeItems } = this.#box;
    const [row = best] = activeItems;
    const toggled = items.filter((one) => ticked.includes(one) !== selectedItems.includes(one));
    const isSettled = toggled.length > 0 && (row === best || toggled.some((one) => one === row));
    return isSettled ? undefined : row;
  }

  async #matches(query: string): Promise<Row[]> {
    const found = query.trim() ? await this.#whileBusy(this.search(query)) : [];
    return found.map((concept) => this.#rowOf(concept));
  }

  #rowOf(concept: ConceptItem): Row {
    const rows = [...this.#listed, ...this.#box.selectedItems];
    return rows.find((row) => keyOf(row.concept) === keyOf(concept)) ?? new Row(concept);
  }

  /** The ticked rows come first, so that all that Enter would write is in sight. */
  #showList(ticked: readonly Row[], highlighted?: Row): void {
    this.#listed = [...new Set([...ticked, ...this.#listed])];
    for (const row of this.#listed) row.alwaysShow = false;
    this.#results = undefined;
    this.#box.value = "";
    this.#draw(this.#listed, ticked, highlighted);
  }

  #draw(rows: readonly Row[], ticked: readonly Row[], highlighted?: Row, keepScroll = false): void {
    const box = this.#box;
    box.keepScrollPosition = keepScroll;
    // New items clear the ticks and the highlight.
    box.items = rows;
    box.selectedItems = [...new Set(ticked)];
    box.activeItems = highlighted ? [highlighted] : [];
  }

  async #whileBusy<Result>(work: Promise<Result>): Promise<Result> {
    this.#box.busy = ++this.#tasks > 0;
    try {
      return await work;
    } finally {
      this.#box.busy = --this.#tasks > 0;
    }
  }
}
