import {
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type Connection,
  type ProgressToken,
  type ServerCapabilities,
} from "vscode-languageserver";
import { InputError } from "../input-error.ts";
import type { Service } from "../service/service.ts";
import type { Buffers } from "./workspace/buffers.ts";
import type { Client } from "./client.ts";
import type { Sessions } from "./workspace/sessions.ts";
import type { EditQueue } from "./workspace/edit-queue.ts";
import type { Papers } from "./workspace/papers.ts";
import type { Workspace } from "./workspace/workspace.ts";

export interface Server {
  readonly connection: Connection;
  readonly service: Service;
  readonly client: Client;
  readonly buffers: Buffers;
  readonly workspace: Workspace;
  readonly papers: Papers;
  readonly sessions: Sessions;
  readonly queue: EditQueue;
}

/** Registers its handlers, and gives the capabilities that they add. */
export type Feature = (server: Server) => ServerCapabilities;

/** Wraps a request's handler, so that an `InputError` reaches the user as a plain message. */
export function withErrors<Params, Result>(
  handle: (params: Params, token: CancellationToken) => Result | Promise<Result>,
): (params: Params, token: CancellationToken) => Promise<Result> {
  return async (params, token) => {
    try {
      return await handle(params, token);
    } catch (error) {
      if (token.isCancellationRequested) {
        throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
      }
      if (!(error instanceof InputError)) throw error;
      throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
    }
  };
}

export interface Progress {
  readonly signal: AbortSignal;
  /** `done` is a share, from 0 to 1. */
  readonly report: (done: number, message: string) => void;
}

/** Runs work that shows its progress in the client, and that the client may cancel. */
export async function withProgress<Result>(
  connection: Connection,
  { title, workDoneToken }: { title: string; workDoneToken?: ProgressToken },
  token: CancellationToken,
  work: (controls: Progress) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => {
    controller.abort();
  });
  const progress = connection.window.attachWorkDoneProgress(workDoneToken);
  progress.begin(title, 0, undefined, true);
  const report = (done: number, message: string): void => {
    progress.report(100 * done, message);
  };
  try {
    return await work({ signal: controller.signal, report });
  } finally {
    progress.done();
  }
}
