import type { CancellationToken, RequestType } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import { resetModels, undoTraining } from "../../node/models/previous.ts";
import { withErrors, withProgress, type Feature } from "../feature.ts";
import { Requests } from "../protocol.ts";

/** Retraining, and going back to an earlier model. */
export const retraining: Feature = ({ connection, sessions }) => {
  /** Handles a request that may change every paper's suggestions. */
  function onChange<Params, Result>(
    type: RequestType<Params, Result, void>,
    handle: (params: Params, token: CancellationToken) => Result | Promise<Result>,
  ): void {
    const run = withErrors<Params, unknown>(handle);
    connection.onRequest(type.method, (params: Params, token: CancellationToken) =>
      run(params, token).finally(sessions.invalidate),
    );
  }
  onChange(Requests.retrain, async ({ uri, workDoneToken }, token) => {
    const { scheme, fsPath } = URI.parse(uri);
    if (scheme !== "file") throw new InputError("To retrain, choose a folder on your disk.");
    const { retrain } = await import("../../node/training/retrain.ts");
    const { switched, report, skips } = await withProgress(
      connection,
      { title: "Retraining", workDoneToken },
      token,
      ({ signal, report: progress }) => retrain({ paths: [fsPath] }, { signal, progress }),
    );
    const skipped = skips.length > 0 ? ["", "Skipped:", ...skips] : [];
    return { switched, report: `${[...report, ...skipped].join("\n")}\n` };
  });
  onChange(Requests.undoRetrain, () => undoTraining().length > 0);
  onChange(Requests.useShippedModel, () => resetModels());
  return {};
};
