import { InputError } from "../../input-error.ts";
import { SIZE_LIMITS } from "../files/read-file.ts";

const [MEGABYTES, RATIO] = [256, 50];
/** Opening a zip and listing an entry each take about as long as unpacking so many bytes. */
const [ARCHIVE_COST, ENTRY_COST] = [2 ** 16, 2 ** 10];

export class OverAllowance extends InputError {
  constructor(readonly allowance: Allowance) {
    super(
      `what would be read of the zip unpacks to more than the limit of ${allowance.megabytes} MB plus ${RATIO} times its own size.`,
    );
  }
}

/** Keeps the work on a zip, and on the zips in it, in proportion to its size. It stops a zip bomb. */
export class Allowance {
  /** An inner zip gets less, so that it is refused before it uses up what its neighbours need. */
  readonly megabytes: number;
  #left: number;

  constructor(
    zipSize: number,
    private readonly outer?: Allowance,
  ) {
    this.megabytes = outer ? outer.megabytes / 2 : MEGABYTES;
    this.#left = this.megabytes * 2 ** 20 + RATIO * zipSize;
    if (outer) outer.#spend(ARCHIVE_COST + zipSize);
  }

  spendOnEntries(count: number): void {
    this.#spend(count * ENTRY_COST);
  }

  /** A file past every limit is refused unread. */
  spendOnFile(size: number): void {
    this.#spend(size > SIZE_LIMITS.binary * 2 ** 20 ? 0 : size);
  }

  #spend(bytes: number): void {
    if ((this.#left -= bytes) < 0) throw new OverAllowance(this);
    if (this.outer) this.outer.#spend(bytes);
  }
}
