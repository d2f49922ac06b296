import { withErrors, type Feature } from "../feature.ts";
import { Changed, Commands, Requests } from "../protocol.ts";

/** What a picker or a tree view shows. */
export const overview: Feature = ({ connection, client, service, papers, sessions }) => {
  connection.onRequest(
    Requests.overview,
    withErrors(async ({ uri }) => {
      const open = await papers.find(uri);
      return open ? service.overview(open) : null;
    }),
  );
  connection.onRequest(
    Requests.search,
    withErrors(async ({ uri, query }) => service.searchConcepts(await papers.read(uri), query)),
  );
  connection.onRequest(Requests.children, ({ scheme, id }) => service.childConcepts(scheme, id));
  connection.onRequest(
    Requests.xml,
    withErrors(async ({ uri }) => service.declaredXml(await papers.read(uri))),
  );
  connection.onRequest(
    Requests.forms,
    withErrors(async ({ uri }) => service.declaredForms(await papers.read(uri))),
  );
  sessions.onDidChange(() => {
    if (client.handles(Commands.choose)) client.inBackground(connection.sendNotification(Changed));
  });
  return {};
};
