import { hasWrongAcmClass } from "./formats.ts";
import type { OaiResponse } from "./response.ts";

/** The progress of harvesting one selection. Dates are by the repository's clock. */
interface Checkpoint {
  /** When the last complete list began. All older records have been harvested. */
  readonly harvestedUntil?: string;
  /** The list that is being read. */
  readonly open?: { readonly began: string | undefined; readonly token: string };
  /** The repository cannot give labels in the selection's format. */
  readonly unusable?: boolean;
}

/** A selection is a repository, a format, a set and the user's dates, written as a URL. */
export class Checkpoints {
  readonly #bySelection = new Map<string, Checkpoint>();

  of(selection: string): Checkpoint {
    return this.#bySelection.get(selection) ?? {};
  }

  /** Updates the checkpoint after a page of the selection's list. */
  advance(selection: string, request: URL, { fields, error, records }: OaiResponse): void {
    const { harvestedUntil, open, unusable } = this.of(selection);
    if (unusable) return;
    const resumed = request.searchParams.has("resumptionToken");
    const began = resumed ? open?.began : fields.first("responseDate");
    const token = fields.first("resumptionToken");
    let checkpoint: Checkpoint = { harvestedUntil: began ?? harvestedUntil };
    if (error?.code === "cannotDisseminateFormat" || hasWrongAcmClass(records)) {
      checkpoint = { unusable: true };
    } else if (error && error.code !== "noRecordsMatch") checkpoint = { harvestedUntil };
    else if (token) checkpoint = { harvestedUntil, open: { began, token } };
    this.#bySelection.set(selection, checkpoint);
  }
}
