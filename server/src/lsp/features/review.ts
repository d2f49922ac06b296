import { posix } from "node:path";
import { URI } from "vscode-uri";
import { InputError } from "../../input-error.ts";
import { formatByName } from "../../formats/registry.ts";
import { ZIP } from "../../formats/zip/format.ts";
import { baseName, canonical } from "../../paper/uri.ts";
import { authorsMessage } from "../../report/message.ts";
import type { Review } from "../../report/review.ts";
import { withErrors, withProgress, type Feature, type Progress, type Server } from "../feature.ts";
import { Requests } from "../protocol.ts";
import { reviewReport } from "../render/review-report.ts";

export const review: Feature = (server) => {
  server.connection.onRequest(
    Requests.review,
    withErrors(async ({ uri, others = [], workDoneToken }, token) => {
      const progress = { title: "Reviewing", workDoneToken };
      const { reviews, unread } = await withProgress(server.connection, progress, token, (work) =>
        reviewsAt(server, [uri, ...others].map(canonical), work),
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

const pathIn = (uri: string): string => URI.parse(uri).path;

async function reviewsAt(
  { service, buffers, papers, workspace }: Server,
  uris: readonly string[],
  { signal, report }: Progress,
): Promise<{ reviews: Review[]; unread: string[] }> {
  // A zip is read as a folder.
  const hasFolder = uris.some((uri) => !buffers.get(uri) && (formatByName(uri) ?? ZIP) === ZIP);
  if (hasFolder && !uris.every((uri) => uri.startsWith("file:")))
    throw new InputError("On a virtual file system, select the papers and not their folder.");
  const targets = uris.map((uri) => {
    const [boundary] = workspace.foldersOf(uri);
    // Several papers may all be called main.tex.
    const path = uris.length > 1 && boundary && posix.relative(pathIn(boundary), pathIn(uri));
    return { uri, name: path || baseName(uri), boundary };
  });
  const outcomes = service.check(targets, {
    model: (await papers.settingsAt(uris[0] ?? "")).model,
    // The papers may be strangers'.
    ignoreSettings: true,
    // A folder takes long, so it does not run beside the keystrokes.
    background: hasFolder,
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
