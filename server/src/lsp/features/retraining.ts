import type { CancellationToken, RequestType } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import { resetModels, undoTraining } from "../../node/models/previous.ts";
import { within } from "../../paper/uri.ts";
import { SETTINGS_FILE } from "../../service/settings/settings.ts";
import { withErrors, withProgress, type Feature } from "../feature.ts";
import { Requests, RETRAINING_COMMANDS, type Retrained } from "../protocol.ts";

/** Retraining, and going back to an earlier model. */
export const retraining: Feature = ({ connection, workspace, papers, sessions }) => {
  let useRefused: (() => Retrained) | undefined;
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
    const { switched, report, skips, useAnyway } = await withProgress(
      connection,
      { title: "Retraining", workDoneToken },
      token,
      ({ signal, report: progress }) =>
        retrain(
          { paths: [fsPath], keepRefused: true },
          { signal, progress, commands: RETRAINING_COMMANDS },
        ),
    );
    const skipped = skips.length > 0 ? ["", "Skipped:", ...skips] : [];
    const textOf = (lines: readonly string[]): string => `${[...lines, ...skipped].join("\n")}\n`;
    useRefused = useAnyway && (() => ({ switched: true, report: textOf(useAnyway()) }));
    return { switched, report: textOf(report) };
  });
  onChange(Requests.useRefusedModel, () => {
    const use = useRefused;
    useRefused = undefined;
    if (!use) throw new InputError("That model is no longer kept. Retrain again.");
    return use();
  });
  connection.onRequest(
    Requests.namedModel,
    withErrors(async ({ uri }) => {
      const { model, modelNamedBy } = uri
        ? (await papers.read(uri)).settings
        : await papers.settingsAt(within(workspace.firstFolder ?? "untitled:", SETTINGS_FILE));
      return model === undefined ? null : { folder: model, by: modelNamedBy };
    }),
  );
  onChange(Requests.undoRetrain, () => undoTraining().length > 0);
  onChange(Requests.useShippedModel, () => resetModels());
  return {};
};
