import { dirname, posix, relative } from "node:path";
import { URI } from "vscode-uri";
import { readBytes, SIZE_LIMITS } from "../../node/files/disk.ts";
import { skippedFor, formatByName } from "../../node/inputs/input-file.ts";
import { reviewRankings } from "../../service/rankings.ts";
import { schemes } from "../../node/shipped.ts";
import { InputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { reviewerComment } from "../../report/comment.ts";
import { placeFindings, reviewOf, type Review } from "../../report/review.ts";
import { check } from "../../rules/check.ts";
import { canonical } from "../workspace/buffers.ts";
import { withErrors, withProgress, type Feature, type Progress, type Server } from "../feature.ts";
import { Requests } from "../protocol.ts";
import { reviewReport } from "../render/review-report.ts";

interface Reviewed {
  readonly reviews: Review[];
  readonly unread: string[];
}

/** No setting or comment hides a finding here, because the papers may be strangers'. */
export const review: Feature = (server) => {
  server.connection.onRequest(
    Requests.review,
    withErrors(async ({ uri, workDoneToken }, token) => {
      const progress = { title: "Reviewing", workDoneToken };
      const { reviews, unread } = await withProgress(server.connection, progress, token, (work) =>
        reviewsAt(server, canonical(uri), work),
      );
      if (reviews.length === 0)
        throw new InputError(unread[0] ?? "There is no paper to review there.");
      return {
        report: reviewReport(reviews, unread),
        comments: reviews.map((one) => ({ paper: one.id, text: reviewerComment(one) })),
      };
    }),
  );
  return {};
};

async function reviewsAt(server: Server, uri: string, work: Progress): Promise<Reviewed> {
  const { buffers, papers, workspace } = server;
  const { scheme, path, fsPath } = URI.parse(uri);
  const format = formatByName(path);
  // A source is read as the editor has it, with its unsaved changes.
  if (buffers.get(uri) ?? (format === "latex" || format === "markdown")) {
    const { paper, settings } = await papers.read(uri);
    return reviewHere(server, paper, settings.model);
  }
  const { model } = await papers.settingsAt(uri);
  const isOnDisk = scheme === "file";
  if (isOnDisk && format !== "pdf") return reviewOnThreads(fsPath, model, work);
  const bytes =
    format === "pdf" &&
    (isOnDisk ? readBytes(fsPath, SIZE_LIMITS.pdf) : await workspace.fetch(uri, SIZE_LIMITS.pdf));
  if (!bytes) throw new InputError("On a virtual file system, review one paper at a time.");
  const { readPdf } = await import("../../node/pdf/read.ts");
  try {
    return reviewHere(server, await readPdf(uri, bytes, work.signal), model);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { reviews: [], unread: [skippedFor(error, posix.basename(path)).fault] };
  }
}

function reviewHere({ host }: Server, paper: Paper, model: string | undefined): Reviewed {
  if (!paper.isPaper) return { reviews: [], unread: [] };
  const folder = posix.dirname(URI.parse(paper.uri).path);
  const nameOf = (uri: string): string => posix.relative(folder, URI.parse(uri).path);
  const rankings = reviewRankings(host, paper, { model, trusted: false });
  const findings = check(paper, { schemes, rankings, honourSilencing: false });
  const placed = placeFindings(paper, findings, nameOf);
  return { reviews: [reviewOf(nameOf(paper.uri), paper, placed, rankings, schemes)], unread: [] };
}

/** A folder takes long, so it does not run beside the keystrokes. */
async function reviewOnThreads(
  path: string,
  model: string | undefined,
  { signal, report }: Progress,
): Promise<Reviewed> {
  const { reviewPaths } = await import("../../node/review.ts");
  const nameOf = (file: string): string => relative(dirname(path), file);
  const reviewed: Reviewed = { reviews: [], unread: [] };
  for await (const outcome of reviewPaths([path], {
    policy: { trusted: false, settings: { model }, options: {} },
    background: true,
    signal,
    progress: (done, total) => {
      report(done / total, `${done} of ${total} files`);
    },
  })) {
    if ("fault" in outcome) reviewed.unread.push(outcome.fault);
    else {
      const findings = outcome.findings.map((finding) => ({
        ...finding,
        file: nameOf(finding.file),
      }));
      reviewed.reviews.push({ ...outcome, id: nameOf(outcome.id), findings });
    }
  }
  return reviewed;
}
