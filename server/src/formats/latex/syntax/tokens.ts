/**
 * A file's commands and braces. A long paper has tens of thousands, and is scanned at each keystroke.
 * So they are kept as rows of numbers: an object for each would keep the garbage collector busy.
 */

export interface Token {
  /** Without the backslash. An environment's two ends are `begin{name}` and `end{name}`. */
  readonly name: string;
  readonly start: number;
  readonly end: number;
  /** How many braces are open. */
  readonly depth: number;
}

/** Rows of whole numbers, in rising order of their first column. */
class Table {
  #cells = new Int32Array(16);
  #rows = 0;

  constructor(private readonly columns: number) {}

  get length(): number {
    return this.#rows;
  }

  /** Gives the new row's index. */
  add(first: number): number {
    if ((this.#rows + 1) * this.columns > this.#cells.length) {
      const cells = new Int32Array(4 * this.#cells.length);
      cells.set(this.#cells);
      this.#cells = cells;
    }
    this.set(this.#rows, 0, first);
    return this.#rows++;
  }

  get(row: number, column: number): number {
    return this.#cells[row * this.columns + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    this.#cells[row * this.columns + column] = value;
  }

  /** The first row whose first column is `value` or more. */
  rowFrom(value: number): number {
    let [low, high] = [0, this.#rows];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.get(middle, 0) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

const [START, END, DEPTH, NAME] = [0, 1, 2, 3];

export class Tokens {
  readonly #table = new Table(4);
  readonly #names: string[] = [];
  readonly #nameIndexes = new Map<string, number>();

  add(name: string, start: number, end: number, depth: number): void {
    let index = this.#nameIndexes.get(name);
    if (index === undefined) this.#nameIndexes.set(name, (index = this.#names.push(name) - 1));
    const row = this.#table.add(start);
    this.#table.set(row, END, end);
    this.#table.set(row, DEPTH, depth);
    this.#table.set(row, NAME, index);
  }

  at(index: number): Token | undefined {
    const table = this.#table;
    if (index >= table.length) return undefined;
    return {
      name: this.#names[table.get(index, NAME)] ?? "",
      start: table.get(index, START),
      end: table.get(index, END),
      depth: table.get(index, DEPTH),
    };
  }

  /** The index of the first token at or after an offset. */
  indexAt(offset: number): number {
    return this.#table.rowFrom(offset);
  }

  between(start: number, end: number): Token[] {
    const first = this.indexAt(start);
    return Array.from(
      { length: this.indexAt(end) - first },
      (_, at) => this.at(first + at) as Token,
    );
  }
}

/** Pairs each `{` with its `}`. */
export class Closers {
  /** The end is 0 for a brace that is never closed. */
  readonly #table = new Table(2);
  /** The rows of the braces that are open. */
  readonly #open: number[] = [];

  get depth(): number {
    return this.#open.length;
  }

  open(offset: number): void {
    this.#open.push(this.#table.add(offset));
  }

  close(offset: number): void {
    const row = this.#open.pop();
    if (row !== undefined) this.#table.set(row, END, offset);
  }

  /** The offset of the `}` for a `{` at this offset. */
  get(opener: number): number | undefined {
    const row = this.#table.rowFrom(opener);
    return (this.#table.get(row, START) === opener && this.#table.get(row, END)) || undefined;
  }
}
