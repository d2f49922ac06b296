import { InputError } from "../../input-error.ts";
import { withErrors, type Feature } from "../feature.ts";
import { Requests } from "../protocol.ts";
import type { OpenPaper } from "../workspace/papers.ts";

/** The client talks to the language model. The server only writes the question and reads the reply. */
export const languageModel: Feature = ({ connection, service, papers }) => {
  /** A PDF, or a paper in a folder under review, is never open as a source. */
  async function openPaper(uri: string): Promise<OpenPaper> {
    const open = await papers.find(uri);
    if (!open) throw new InputError("Open the paper's source first.");
    return open;
  }
  connection.onRequest(
    Requests.question,
    withErrors(async ({ uri }) => service.questionFor(await openPaper(uri))),
  );
  connection.onRequest(
    Requests.answer,
    withErrors(async ({ uri, reply, scheme }) =>
      service.readAnswer(await openPaper(uri), reply, scheme),
    ),
  );
  return {};
};
