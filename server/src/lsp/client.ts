import {
  MessageType,
  ShowMessageNotification,
  type ClientCapabilities,
  type Connection,
  type InitializeParams,
  type Location,
} from "vscode-languageserver";
import { InputError } from "../input-error.ts";
import { withoutLinks, type InitializationOptions } from "./protocol.ts";

/** The editor at the other end: what it can do, and how to tell its user something. */
export class Client {
  readonly capabilities: ClientCapabilities;
  readonly options: InitializationOptions;
  readonly #warned = new Set<string>();

  constructor(
    readonly connection: Connection,
    { capabilities, initializationOptions }: InitializeParams,
  ) {
    this.capabilities = capabilities;
    this.options = (initializationOptions ?? {}) as InitializationOptions;
  }

  handles(command: string): boolean {
    return this.options.commands?.includes(command) ?? false;
  }

  /** Shows an `InputError` once, however often it occurs. A bug is only logged. */
  warn(error: unknown, consequence = ""): void {
    if (!(error instanceof InputError)) {
      this.connection.console.error(error instanceof Error ? `${error.stack}` : String(error));
    } else if (!this.#warned.has(error.message)) {
      this.#warned.add(error.message);
      this.connection.console.warn(error.message);
      this.tell(`${error.message} ${consequence}`.trim(), MessageType.Warning);
    }
  }

  tell(text: string, type: MessageType = MessageType.Info): void {
    const message = withoutLinks(`CCS Lens: ${text}`);
    this.inBackground(
      this.connection.sendNotification(ShowMessageNotification.type, { type, message }),
    );
  }

  /** Puts the cursor there, if the editor can be asked to. */
  async reveal({ uri, range }: Location): Promise<void> {
    if (!this.capabilities.window?.showDocument?.support) return;
    await this.connection.window.showDocument({ uri, selection: range, takeFocus: true });
  }

  /** For work that no request waits for, whose failure must not end the process. */
  inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      this.warn(error);
    });
  }
}
