import { InputError } from "../../input-error.ts";
import { formatByName } from "../../formats/registry.ts";
import { baseName, canonical } from "../../paper/uri.ts";
import { authorsMessage } from "../../report/message.ts";
import type { Review } from "../../report/review.ts";
import { withErrors, withProgress, type Feature, type Progress, type Server } from "../feature.ts";
import { Requests } from "../protocol.ts";
import { reviewReport } from "../render/review-report.ts";

export const review: Feature = (server) => {
  server.connection.onRequest(
    Requests.review,
    withErrors(async ({ uri, workDoneToken }, token) => {
      const progress = { title: "Reviewing", workDoneToken };
      const { reviews, unread } = await withProgress(server.connection, progress, token, (work) =>
        reviewsAt(server, canonical(uri), work),
      );
      if (reviews.length === 0 && unread.length <= 1)
        throw new InputError(unread[0] ?? "There is no paper to review there.");
      return {
        report: reviewReport(reviews, unread),
        comments: reviews.map((one) => ({ paper: one.id, text: authorsMessage(one) })),
      };
    }),
  );
  return {};
};

async function reviewsAt(
  { service, buffers, papers, workspace }: Server,
  uri: string,
  { signal, report }: Progress,
): Promise<{ reviews: Review[]; unread: string[] }> {
  const isFolder = !buffers.get(uri) && !formatByName(uri);
  if (isFolder && !uri.startsWith("file:"))
    throw new InputError("On a virtual file system, review one paper at a time.");
  const target = { uri, name: baseName(uri), boundary: workspace.foldersOf(uri)[0] };
  const outcomes = service.check([target], {
    model: (await papers.settingsAt(uri)).model,
    // The papers may be strangers'.
    ignoreSettings: true,
    // A folder takes long, so it does not run beside the keystrokes.
    background: isFolder,
    signal,
    progress: (done, total) => {
      report(done / (total || 1), `${done} of ${total} files`);
    },
  });
  const [reviews, unread]: [Review[], string[]] = [[], []];
  for await (const outcome of outcomes) {
    if ("skipped" in outcome) unread.push(outcome.skipped);
    else reviews.push(outcome);
  }
  return { reviews, unread };
}
