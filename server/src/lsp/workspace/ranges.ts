import {
  LSPErrorCodes,
  ResponseError,
  type Location,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Edit } from "../../paper/edit.ts";
import type { Span } from "../../paper/files.ts";
import { memoize } from "../../memoize.ts";
import type { Buffers } from "./buffers.ts";
import type { Client } from "../client.ts";

/** Translates between the core's offsets and the protocol's positions, in the texts that were read. */
export class Ranges {
  readonly #document = memoize((uri) =>
    TextDocument.create(uri, "", 0, this.sources.get(uri) ?? ""),
  );

  constructor(
    private readonly sources: ReadonlyMap<string, string>,
    private readonly buffers: Buffers,
    private readonly client: Client,
  ) {}

  /** False once the user has typed on. */
  get areCurrent(): boolean {
    return [...this.sources].every(
      ([uri, text]) => (this.buffers.get(uri)?.getText() ?? text) === text,
    );
  }

  range({ uri, start, end }: Span): Range {
    const document = this.#document(uri);
    return { start: document.positionAt(start), end: document.positionAt(end) };
  }

  location(span: Span): Location {
    return { uri: this.buffers.spelling(span.uri), range: this.range(span) };
  }

  span(uri: string, { start, end }: Range): Span {
    const document = this.#document(uri);
    return { uri, start: document.offsetAt(start), end: document.offsetAt(end) };
  }

  /** From the start of the range's first line to the end of its last. */
  wholeLines(uri: string, { start, end }: Range): Span {
    const character = Number.MAX_SAFE_INTEGER;
    return this.span(uri, { start: { ...start, character: 0 }, end: { ...end, character } });
  }

  textEdit(edit: Edit): TextEdit {
    return { range: this.range(edit), newText: edit.text };
  }

  /** It names each document's version where it can, so that a late edit is refused, not misplaced. */
  workspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
    if (!this.areCurrent) {
      throw new ResponseError(LSPErrorCodes.ContentModified, "The paper has changed meanwhile.");
    }
    const files = [...new Set(edits.map(({ uri }) => uri))].map((uri) => ({
      textDocument: {
        uri: this.buffers.spelling(uri),
        version: this.buffers.get(uri)?.version ?? null,
      },
      edits: edits.filter((edit) => edit.uri === uri).map((edit) => this.textEdit(edit)),
    }));
    return this.client.capabilities.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: files }
      : { changes: Object.fromEntries(files.map((file) => [file.textDocument.uri, file.edits])) };
  }
}
