import { gzipSync } from "node:zlib";
import { AsyncIterReader, WARC_1_1, WARCParser, WARCRecord, WARCSerializer } from "warcio";
import manifest from "../../../../package.json" with { type: "json" };
import type { Exchange, Truncation } from "../exchange.ts";

/** The version of our own WARC fields and of their meaning. */
export const FORMAT = 1;

const FORMAT_FIELD = "CCS-Lens-Format";
const SELECTION_FIELD = "CCS-Lens-Selection";
const EVENT_FIELD = "CCS-Lens-Event";
const CRAWL_FINISHED = "crawl-finished";

/** These describe the body as it was sent. The archive stores it decompressed. */
const TRANSPORT_HEADERS = ["content-encoding", "content-length", "transfer-encoding"];

/** What one record of the archive says. */
export type Entry =
  | { readonly type: "start"; readonly format: number }
  | { readonly type: "exchange"; readonly exchange: Exchange }
  | { readonly type: "crawl-finished" };

/** One WARC 1.1 record as a gzip member of its own. */
export async function encodeEntry(entry: Entry): Promise<Buffer> {
  const digest = { algo: "sha-1", prefix: "sha1:", base32: true };
  const serializer = new WARCSerializer(recordOf(entry), { digest });
  // The standard allows no payload digest on a record that has no payload.
  if (entry.type !== "exchange") serializer.digestAlgo = "";
  return gzipSync(await serializer.readFully());
}

function recordOf(entry: Entry): WARCRecord {
  const warcVersion = WARC_1_1;
  switch (entry.type) {
    case "start":
      return WARCRecord.createWARCInfo(
        { warcVersion, warcHeaders: { [FORMAT_FIELD]: String(entry.format) } },
        { software: `${manifest.name}/${manifest.version}`, format: "WARC File Format 1.1" },
      );
    case "crawl-finished":
      return WARCRecord.create({
        warcVersion,
        type: "metadata",
        warcHeaders: { [EVENT_FIELD]: CRAWL_FINISHED },
      });
    case "exchange":
      return responseRecord(entry.exchange);
  }
}

function responseRecord(exchange: Exchange): WARCRecord {
  const { url, date, status, statusText, headers, body, truncated, selection } = exchange;
  const httpHeaders = [...headers].map(([name, value]): [string, string] => [
    TRANSPORT_HEADERS.includes(name) ? `x-archive-orig-${name}` : name,
    value,
  ]);
  httpHeaders.push(["content-length", String(body.length)]);
  const warcHeaders = {
    ...(truncated && { "WARC-Truncated": truncated }),
    ...(selection && { [SELECTION_FIELD]: selection }),
  };
  const statusline = `HTTP/1.1 ${status} ${statusText}`;
  return WARCRecord.create(
    { warcVersion: WARC_1_1, type: "response", url, date, statusline, httpHeaders, warcHeaders },
    [body],
  );
}

/** The entry in a decompressed record; undefined for a record that we do not write. */
export async function decodeEntry(content: Buffer): Promise<Entry | undefined> {
  const record = await WARCParser.parse(new AsyncIterReader([content], null));
  if (!record) return undefined;
  const format = record.warcHeader(FORMAT_FIELD);
  if (format) return { type: "start", format: Number(format) };
  if (record.warcHeader(EVENT_FIELD) === CRAWL_FINISHED) return { type: "crawl-finished" };
  if (record.warcType !== "response" || !record.httpHeaders) return undefined;
  const exchange: Exchange = {
    url: record.warcTargetURI ?? "",
    date: record.warcDate ?? "",
    status: Number(record.httpHeaders.statusCode),
    statusText: record.httpHeaders.statusText ?? "",
    headers: record.httpHeaders.headers as Headers,
    body: Buffer.from(await record.readFully()),
    truncated: (record.warcHeader("WARC-Truncated") as Truncation | null) ?? undefined,
    selection: record.warcHeader(SELECTION_FIELD) ?? undefined,
  };
  return { type: "exchange", exchange };
}
