import { setTimeout as sleep } from "node:timers/promises";
import { Utils, URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import { applyEdits, type Edit } from "../../paper/edit.ts";
import type { Client } from "../client.ts";
import type { Buffers } from "./buffers.ts";
import type { OpenPaper, Papers } from "./papers.ts";

const POLL_MS = 25;
const MOST_POLLS = 80;

/**
 * Runs commands one after another, each on the paper as the one before left it. A client may send
 * `didChange` after its reply to `applyEdit`, or never, if the file is not one that it shares.
 */
export class EditQueue {
  #last: Promise<unknown> = Promise.resolve();
  #arrival: Promise<void> | undefined;
  /** The old text of each file that the client has edited, and whose new text has not arrived. */
  readonly #outdated = new Map<string, string>();

  constructor(
    private readonly client: Client,
    buffers: Buffers,
    private readonly papers: Papers,
  ) {
    buffers.onDidChange((uri) => {
      if (buffers.get(uri)?.getText() !== this.#outdated.get(uri)) this.forget(uri);
    });
  }

  run(uri: string, command: (open: OpenPaper) => unknown): Promise<unknown> {
    const result = this.#last.then(async () => command(await this.papers.read(uri)));
    this.#last = result.finally(() => this.#arrival).catch(() => undefined);
    return result;
  }

  /** Has the client make the edits. Call it from a command that the queue runs. */
  async apply(open: OpenPaper, edits: readonly Edit[]): Promise<void> {
    const refusal = this.whyOutdated(open);
    if (refusal) throw new InputError(refusal);
    const edit = open.ranges.workspaceEdit(edits);
    const label = "Change CCS concepts";
    const { applied } = await this.client.connection.workspace.applyEdit({ label, edit });
    if (!applied) throw new InputError("The editor refused the edit. Is the file read-only?");
    this.#arrival = this.#waitFor(open, edits).catch(() => undefined);
  }

  /** Why the paper must not be edited now, as a message for the user. */
  whyOutdated({ paper }: OpenPaper): string | undefined {
    const [uri] = [...paper.sources].find(([uri, text]) => this.#outdated.get(uri) === text) ?? [];
    const name = uri && Utils.basename(URI.parse(uri));
    return name && `The last change to ${name} is not saved. Save it, and try again.`;
  }

  /** For when a file's text is known again: it was changed or saved. */
  forget(uri: string): void {
    this.#outdated.delete(uri);
  }

  async #waitFor({ uri, paper }: OpenPaper, edits: readonly Edit[]): Promise<void> {
    for (const [file, before] of paper.sources) {
      const own = edits.filter((edit) => edit.uri === file);
      if (own.length === 0) continue;
      const after = applyEdits(before, own);
      const read = async (): Promise<string | undefined> =>
        (await this.papers.read(uri)).paper.sources.get(file);
      let text = await read();
      for (let polls = 0; text !== after && polls < MOST_POLLS; polls++)
        text = await sleep(POLL_MS).then(read);
      if (text !== after && text === before) this.#outdated.set(file, before);
    }
  }
}
