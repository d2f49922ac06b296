import { lacksTrueCodes } from "./formats.ts";
import type { OaiResponse } from "./response.ts";

/** How far the harvests of one selection have come. Dates are the repository's own. */
export interface Bookmark {
  /** When the last list that was read to its end began. All that is older has been seen. */
  readonly seenUntil?: string;
  /** The list that is being read. */
  readonly open?: { readonly began: string | undefined; readonly token: string };
  /** The repository cannot give labels in the selection's format. */
  readonly useless?: boolean;
}

/** A selection is a repository, a format, a set and the user's dates, written as a URL. */
export class Bookmarks {
  readonly #bySelection = new Map<string, Bookmark>();

  of(selection: string): Bookmark {
    return this.#bySelection.get(selection) ?? {};
  }

  /** Moves a bookmark past a page of its list. */
  turn(selection: string, request: URL, { fields, error, records }: OaiResponse): void {
    const { seenUntil, open } = this.of(selection);
    const resumed = request.searchParams.has("resumptionToken");
    const began = resumed ? open?.began : fields.first("responseDate");
    const token = fields.first("resumptionToken");
    let bookmark: Bookmark = { seenUntil: began ?? seenUntil };
    if (error?.code === "cannotDisseminateFormat" || lacksTrueCodes(records)) {
      bookmark = { useless: true };
    } else if (error && error.code !== "noRecordsMatch") bookmark = { seenUntil };
    else if (token) bookmark = { seenUntil, open: { began, token } };
    this.#bySelection.set(selection, bookmark);
  }
}
