import { answer, serve } from "./servers.ts";

const escape = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const elements = (fields, prefix = "") =>
  Object.entries(fields)
    .flatMap(([name, values = []]) =>
      [values].flat().map((value) => `<${prefix}${name}>${escape(value)}</${prefix}${name}>`),
    )
    .join("\n");

const FORMATS = {
  arXiv: ({ id, title, abstract, acm, msc }) =>
    `<arXiv xmlns="http://arxiv.org/OAI/arXiv/">${elements({ id, created: "2021-03-04" })}
     <authors><author><keyname>Anonymous</keyname></author></authors>
     ${elements({ title, categories: "cs.IR", "msc-class": msc, "acm-class": acm, abstract })}</arXiv>`,
  oai_dc: ({ title, abstract, subjects, doi }) =>
    `<oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/">
     ${elements({ title, subject: subjects, description: ["4 pages", abstract], date: "2021-03-04", identifier: doi }, "dc:")}</oai_dc:dc>`,
};

export const record = (id, fields = {}) => ({
  id,
  title: `Paper ${id}`,
  abstract: `The abstract of paper ${id}.`,
  datestamp: "2024-01-10",
  sets: ["cs"],
  acm: "H.3.3",
  subjects: ["H.3.3"],
  ...fields,
});

/**
 * A repository that holds a harvester to the OAI-PMH 2.0 specification, with day granularity and
 * tokens that can expire, as arXiv has. `state.intercept(query)` may give a route to answer instead.
 */
export async function repository(records, { path = "/oai", routes = {}, ...settings } = {}) {
  const state = {
    records,
    formats: ["oai_dc", "arXiv"],
    namespace: "arXiv.org",
    granularity: "YYYY-MM-DD",
    now: "2024-02-01T10:00:00Z",
    pageSize: 2,
    tokens: new Map(),
    lists: [],
    intercept: () => undefined,
    ...settings,
  };
  const route = (response, url) => {
    const query = Object.fromEntries(url.searchParams);
    if (query.verb === "ListRecords") state.lists.push(query);
    const instead = state.intercept(query);
    if (instead) return answer(instead, response, url);
    response
      .writeHead(200, { "content-type": "text/xml" })
      .end(envelope(reply(query, state), state.now));
  };
  const server = await serve({ [path]: route, ...routes });
  return Object.assign(state, { server, url: server.url + path });
}

export const envelope = (body, now = "2024-02-01T10:00:00Z") =>
  `<?xml version="1.0" encoding="UTF-8"?>
<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">
<responseDate>${now}</responseDate><request>http://127.0.0.1/oai</request>${body}</OAI-PMH>`;

export const error = (code) => `<error code="${code}">The request failed</error>`;

function reply({ verb, ...query }, state) {
  if (verb === "Identify") {
    return `<Identify>${elements({ protocolVersion: "2.0", deletedRecord: "persistent", granularity: state.granularity })}</Identify>`;
  }
  if (verb === "ListMetadataFormats") {
    const formats = state.formats.map(
      (metadataPrefix) => `<metadataFormat>${elements({ metadataPrefix })}</metadataFormat>`,
    );
    return `<ListMetadataFormats>${formats.join("")}</ListMetadataFormats>`;
  }
  if (verb !== "ListRecords") return error("badVerb");
  if (!query.resumptionToken) return list(query, 0, state);
  if (Object.keys(query).length > 1) return error("badArgument");
  const resumed = state.tokens.get(query.resumptionToken);
  return resumed ? list(resumed.query, resumed.cursor, state) : error("badResumptionToken");
}

function list(query, cursor, state) {
  const { metadataPrefix, set, from, until } = query;
  const lengths = new Set([from, until].filter(Boolean).map((date) => date.length));
  if (lengths.size > 1 || [...lengths][0] > state.granularity.length || from > until) {
    return error("badArgument");
  }
  if (!state.formats.includes(metadataPrefix)) return error("cannotDisseminateFormat");
  const matching = state.records.filter(
    ({ datestamp, sets }) =>
      !(datestamp < from || datestamp > until) && (!set || sets.includes(set)),
  );
  if (matching.length === 0) return error("noRecordsMatch");
  const next = cursor + state.pageSize;
  const records = matching.slice(cursor, next).map((each) => {
    const header = elements({
      identifier: `oai:${state.namespace}:${each.id}`,
      datestamp: each.datestamp,
      setSpec: each.sets,
    });
    if (each.deleted) return `<record><header status="deleted">${header}</header></record>`;
    return `<record><header>${header}</header><metadata>${FORMATS[metadataPrefix](each)}</metadata></record>`;
  });
  // A token may hold any character, and the same one may come up in another list.
  const token = next < matching.length ? `skip=${next}&at=%3A +|` : "";
  state.tokens.set(token, { query, cursor: next });
  const ending =
    token || cursor > 0
      ? `<resumptionToken cursor="${cursor}">${escape(token)}</resumptionToken>`
      : "";
  return `<ListRecords>${records.join("\n")}${ending}</ListRecords>`;
}
