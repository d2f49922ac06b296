import { Emitter, TextDocuments, type Connection } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { canonical } from "../../paper/uri.ts";

/** The documents that are open in the editor, by canonical URI. */
export class Buffers {
  readonly #open = new Map<string, TextDocument>();
  readonly #changed = new Emitter<string>();
  readonly #closed = new Emitter<TextDocument>();
  readonly #saved = new Emitter<string>();
  /** Also fires when a document opens. */
  readonly onDidChange = this.#changed.event;
  readonly onDidClose = this.#closed.event;
  readonly onDidSave = this.#saved.event;

  constructor(connection: Connection) {
    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => {
      const uri = canonical(document.uri);
      this.#open.set(uri, document);
      this.#changed.fire(uri);
    });
    documents.onDidClose(({ document }) => {
      this.#open.delete(canonical(document.uri));
      this.#closed.fire(document);
    });
    documents.onDidSave(({ document }) => {
      this.#saved.fire(canonical(document.uri));
    });
    documents.listen(connection);
  }

  get(uri: string): TextDocument | undefined {
    return this.#open.get(uri);
  }

  get uris(): string[] {
    return [...this.#open.keys()];
  }

  /** The URI as the editor spelt it. */
  spelling(uri: string): string {
    return this.get(uri)?.uri ?? uri;
  }
}
