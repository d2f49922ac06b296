import { URI } from "vscode-uri";
import { resetModels, undoTraining } from "../../node/models/previous.ts";
import { InputError } from "../../input-error.ts";
import { withErrors, withProgress, type Feature } from "../feature.ts";
import { Requests } from "../protocol.ts";

/** Retraining, and the feedback that the model learns from. */
export const learning: Feature = ({ connection, service, drafts }) => {
  connection.onRequest(
    Requests.retrain,
    withErrors(async ({ uri, workDoneToken }, token) => {
      const { scheme, fsPath } = URI.parse(uri);
      if (scheme !== "file")
        throw new InputError("To retrain, choose a folder on this computer's disk.");
      const { retrain } = await import("../../node/training/retrain.ts");
      const { switched, report, skips } = await withProgress(
        connection,
        { title: "Retraining", workDoneToken },
        token,
        ({ signal, report: progress }) => retrain({ paths: [fsPath] }, { signal, progress }),
      );
      drafts.invalidate();
      const skipped = skips.length > 0 ? ["", "Skipped:", ...skips] : [];
      return { switched, report: `${[...report, ...skipped].join("\n")}\n` };
    }),
  );
  connection.onRequest(
    Requests.undoRetrain,
    withErrors(() => {
      const changed = undoTraining();
      drafts.invalidate();
      return changed.length > 0;
    }),
  );
  connection.onRequest(
    Requests.useShippedModel,
    withErrors(() => {
      resetModels();
      drafts.invalidate();
      return null;
    }),
  );
  connection.onRequest(Requests.feedback, withErrors(service.feedbackByPaper));
  connection.onRequest(
    Requests.eraseFeedback,
    withErrors(({ ids }) => {
      for (const paper of ids) service.eraseFeedback({ paper });
      drafts.invalidate();
      return null;
    }),
  );
  return {};
};
