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
  readonly #opensFiles: boolean;
  readonly #warned = new Set<string>();

  constructor(
    readonly connection: Connection,
    { capabilities, clientInfo, initializationOptions }: InitializeParams,
  ) {
    this.capabilities = capabilities;
    this.options = (initializationOptions ?? {}) as InitializationOptions;
    // Helix answers this request, but does not say so in its capabilities.
    this.#opensFiles = !!capabilities.window?.showDocument?.support || clientInfo?.name === "helix";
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

  /** Gives false if the editor cannot be asked to open a file, or did not open it. */
  async open(uri: string): Promise<boolean> {
    if (!this.#opensFiles) return false;
    const shown = this.connection.window.showDocument({ uri, takeFocus: true });
    return shown.then(
      ({ success }) => success,
      () => false,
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
