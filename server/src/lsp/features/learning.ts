import { URI } from "vscode-uri";
import type { FeedbackEntry, FeedbackStore } from "../../service/feedback.ts";
import { resetModels } from "../../node/models/model-folder.ts";
import { schemes } from "../../node/shipped.ts";
import { InputError } from "../../input-error.ts";
import { labelOf } from "../concepts.ts";
import { answering, longWork, type Feature } from "../feature.ts";
import { Requests, type PaperFeedback } from "../protocol.ts";

/** Retraining, and the feedback that the model learns from. */
export const learning: Feature = ({ connection, host, opinions }) => {
  connection.onRequest(
    Requests.retrain,
    answering(async ({ uri, workDoneToken }, token) => {
      const { scheme, fsPath } = URI.parse(uri);
      if (scheme !== "file") throw new InputError("A corpus has to be on disk.");
      const { retrain } = await import("../../node/training/retrain.ts");
      const { switched, report, skips } = await longWork(
        connection,
        { title: "Retraining", workDoneToken },
        token,
        ({ signal, report: progress }) => retrain({ paths: [fsPath] }, { signal, progress }),
      );
      opinions.reconsider();
      const leftOut = skips.length > 0 ? ["", "Left out:", ...skips] : [];
      return { switched, report: `${[...report, ...leftOut].join("\n")}\n` };
    }),
  );
  connection.onRequest(
    Requests.useShippedModel,
    answering(() => {
      resetModels();
      opinions.reconsider();
      return null;
    }),
  );
  connection.onRequest(
    Requests.feedback,
    answering(() => feedbackByPaper(host.feedback)),
  );
  connection.onRequest(
    Requests.eraseFeedback,
    answering(({ ids }) => {
      for (const paper of ids) host.feedback.erase({ paper });
      opinions.reconsider();
      return null;
    }),
  );
  return {};
};

/** The latest first. */
function feedbackByPaper(feedback: FeedbackStore): PaperFeedback[] {
  const latestFirst = feedback.list().toReversed();
  return [...new Set(latestFirst.map(({ paper }) => paper))].map((id) => {
    const judgements = latestFirst.filter(({ paper }) => paper === id);
    const labels = (wanted: FeedbackEntry["verdict"]): string[] =>
      judgements
        .filter(({ verdict }) => verdict === wanted)
        .map(({ scheme, concept }) => {
          const known = scheme === "custom" ? undefined : schemes[scheme].get(concept);
          return known ? labelOf(known) : concept;
        });
    return {
      id,
      title: judgements.find(({ text }) => text?.title)?.text?.title ?? URI.parse(id).path,
      accepted: labels("accepted"),
      rejected: labels("rejected"),
    };
  });
}
