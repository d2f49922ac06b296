import {
  FetchError,
  errorOf,
  isTransient,
  contentKindOf,
  textOf,
  type Exchange,
} from "../exchange.ts";
import { Fields, walk } from "../markup.ts";

/** A response to any OAI-PMH verb. */
export interface OaiResponse {
  /** The elements outside the records, such as `responseDate` and `resumptionToken`. */
  readonly fields: Fields;
  readonly error?: { readonly code: string; readonly message: string };
  readonly records: readonly OaiRecord[];
}

export interface OaiRecord {
  readonly identifier: string;
  readonly deleted: boolean;
  /** The elements of the metadata, by their names without a prefix. */
  readonly fields: Fields;
}

export class NotOai extends FetchError {}

/** The statuses by which some repositories refuse an expired token, with no OAI-PMH error. */
const EXPIRED_TOKEN_STATUSES = [400, 404, 410, 422];

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Some repositories send the protocol's errors under a 4xx status, so the body decides. */
export function readResponse(exchange: Exchange): OaiResponse {
  const failure = errorOf(exchange);
  if (failure && (exchange.truncated || isTransient(exchange))) throw failure;
  if (contentKindOf(exchange) === "oai") return parse(textOf(exchange));
  const message = failure?.message ?? "not an OAI-PMH response";
  const resumes = new URL(exchange.url).searchParams.has("resumptionToken");
  if (!resumes || !EXPIRED_TOKEN_STATUSES.includes(exchange.status)) throw new NotOai(message);
  return { fields: new Fields(), error: { code: "badResumptionToken", message }, records: [] };
}

function parse(xml: string): OaiResponse {
  const fields = new Fields();
  const errors: { code: string; message: string }[] = [];
  const records: OaiRecord[] = [];
  const path: string[] = [];
  let record = { identifier: "", deleted: false, fields: new Fields() };
  let code = "";
  let text = "";
  // A record's parts stand at OAI-PMH/ListRecords/record/PART, and its fields two levels below.
  const inRecord = (): boolean => path[2] === "record";
  const inField = (): boolean => path[3] === "metadata" && path.length > 6;
  walk(xml, "xml", {
    open(name, attributes) {
      path.push(localName(name));
      if (!inField()) text = "";
      if (path.length === 2) code = attributes.code ?? "";
      if (path.length === 4 && path[3] === "header") {
        const deleted = attributes.status === "deleted";
        record = { identifier: "", deleted, fields: new Fields() };
      }
    },
    text(piece) {
      text += piece;
    },
    close(tag, implied) {
      const name = localName(tag);
      if (path.length === 1 && implied) throw new FetchError("incomplete response");
      if (path.length === 2 && name === "error") errors.push({ code, message: text.trim() });
      else if (!inRecord()) fields.add(name, text);
      else if (path.length === 3) records.push(record);
      else if (path[3] === "header" && name === "identifier") record.identifier = text.trim();
      else if (path[3] === "metadata" && path.length === 6) record.fields.add(name, text);
      if (!inField()) text = "";
      path.pop();
    },
  });
  return { fields, error: errors[0], records };
}
