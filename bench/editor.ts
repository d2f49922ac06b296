import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver-protocol/node";
import { Requests } from "../server/src/lsp/protocol.ts";
import { save } from "./corpus.ts";
import { CCS_LENS } from "./process.ts";

export function residentMegabytes(pid: number | undefined): number {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** A document that is open, with the cursor in it. */
export interface Tab {
  /** Types the next character of a sentence, and gives the milliseconds until the findings came. */
  readonly type: () => Promise<number>;
  readonly close: () => Promise<void>;
}

const TYPED = " and then some more words follow.";
const PATIENCE_MS = 30_000;

/** Drives the real server over its pipes, and pulls diagnostics as VS Code does. */
export class Editor {
  modelRuns = 0;
  readonly #server = spawn(process.execPath, [...CCS_LENS.slice(1), "serve", "--stdio"]);
  readonly #connection = lsp.createMessageConnection(this.#server.stdout, this.#server.stdin);
  readonly #events = new EventEmitter();

  private constructor(private readonly folder: string) {
    this.#connection.onNotification(lsp.LogMessageNotification.type, ({ message }) => {
      if (!message.startsWith("Ranked ")) return;
      this.modelRuns++;
      this.#events.emit("ranked");
    });
    this.#connection.listen();
  }

  static async on(folder: string): Promise<Editor> {
    const editor = new Editor(folder);
    await editor.#connection.sendRequest(lsp.InitializeRequest.method, {
      processId: process.pid,
      workspaceFolders: [{ name: "papers", uri: pathToFileURL(folder).href }],
      capabilities: { textDocument: { diagnostic: {} } },
    });
    await editor.#connection.sendNotification(lsp.InitializedNotification.type, {});
    return editor;
  }

  get megabytes(): number {
    return residentMegabytes(this.#server.pid);
  }

  /** Opens a new file with the cursor after `mark`, and waits for its first findings. */
  async open(name: string, text: string, mark: string): Promise<Tab> {
    const connection = this.#connection;
    const uri = pathToFileURL(save(this.folder, name, text)).href;
    const above = text.slice(0, text.lastIndexOf(mark) + mark.length).split("\n");
    const [line, column] = [above.length - 1, above.at(-1)?.length ?? 0];
    const findings = (): Promise<unknown> =>
      connection.sendRequest(lsp.DocumentDiagnosticRequest.type, { textDocument: { uri } });
    let version = 0;
    await connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId: name.endsWith(".md") ? "markdown" : "latex", version, text },
    });
    await findings();
    return {
      async type() {
        const cursor = { line, character: column + version };
        const text = TYPED.charAt(version++ % TYPED.length);
        const start = performance.now();
        await connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
          textDocument: { uri, version },
          contentChanges: [{ range: { start: cursor, end: cursor }, text }],
        });
        await findings();
        return performance.now() - start;
      },
      close: () =>
        connection.sendNotification(lsp.DidCloseTextDocumentNotification.type, {
          textDocument: { uri },
        }),
    };
  }

  /** Waits for the next run of the model to end, and gives the milliseconds that took. */
  async opinions(): Promise<number> {
    const start = performance.now();
    await once(this.#events, "ranked", { signal: AbortSignal.timeout(PATIENCE_MS) });
    return performance.now() - start;
  }

  /** Asks for what VS Code's side bar shows, which runs the model at once. */
  async overview(name: string): Promise<void> {
    const uri = pathToFileURL(`${this.folder}/${name}`).href;
    await this.#connection.sendRequest(Requests.overview, { uri });
  }

  async quit(): Promise<void> {
    await this.#connection.sendRequest(lsp.ShutdownRequest.type);
    await this.#connection.sendNotification(lsp.ExitNotification.type);
    await once(this.#server, "exit");
    this.#connection.dispose();
  }
}
