import { withErrors, type Feature } from "../feature.ts";
import { Requests } from "../protocol.ts";

/** Learns from a paper when it is saved, and lists and erases what is remembered. */
export const feedback: Feature = ({ connection, client, service, buffers, papers, sessions }) => {
  async function learn(uri: string): Promise<void> {
    const open = await papers.find(uri);
    if (open) service.learnFromSaved(open);
  }
  buffers.onDidSave((uri) => {
    client.inBackground(learn(uri));
  });
  connection.onRequest(Requests.feedback, withErrors(service.feedbackByPaper));
  connection.onRequest(
    Requests.eraseFeedback,
    withErrors(({ ids }) => {
      for (const paper of ids) service.feedback.erase({ paper });
      sessions.invalidate();
      return null;
    }),
  );
  return {};
};
