import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer";
import { unmarkedEncoding } from "../service/files/text.ts";

/** One HTTP request with its response, as the archive stores it. */
export interface Exchange {
  readonly url: string;
  readonly date: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: Headers;
  /** Decompressed. */
  readonly body: Buffer;
  /** Why the body is incomplete: the value of `WARC-Truncated`. */
  readonly truncated?: Truncation;
  /** For a page of an OAI-PMH list, the selection that was requested (see `Checkpoints`). */
  readonly selection?: string;
}

export type Truncation = "length" | "time" | "disconnect" | "unspecified";

/** Why a URL gave nothing. The message is the reason under which the summary counts it. */
export class FetchError extends Error {
  constructor(
    reason: string,
    /** What is special about this case, such as the target of a redirect. */
    readonly detail?: string,
  ) {
    super(reason);
  }
}

const REDIRECTS = [301, 302, 303, 307, 308];
const TRUNCATIONS: Record<Truncation, string> = {
  length: "larger than --max-size",
  time: "stalled",
  disconnect: "incomplete response",
  unspecified: "not a page or a PDF",
};

export function redirectOf({ status, headers, url }: Exchange): URL | undefined {
  const location = REDIRECTS.includes(status) && headers.get("location");
  return (location && URL.parse(location, url)) || undefined;
}

/** Why the body cannot be used, if it cannot. */
export function errorOf({ status, truncated }: Exchange): FetchError | undefined {
  if (status !== 200) return new FetchError(`HTTP ${status}`);
  return truncated && new FetchError(TRUNCATIONS[truncated]);
}

/** Whether a retry may succeed. */
export function isTransient({ status, truncated }: Exchange): boolean {
  return status >= 500 || [408, 429].includes(status) || truncated === "disconnect";
}

/** Decoded as a browser would: by the byte order mark, the header, or the document's own declaration. */
export function textOf({ body, headers }: Exchange): string {
  const charset = /charset=["']?([\w-]+)/i.exec(headers.get("content-type") ?? "")?.[1];
  const defaultEncoding = unmarkedEncoding(body);
  const encoding = getEncoding(body, { transportLayerEncodingLabel: charset, defaultEncoding });
  return legacyHookDecode(body, encoding);
}

/** Servers often name the wrong media type, so the body's first bytes decide. */
export function contentKindOf({ body, headers }: Exchange): "pdf" | "oai" | "html" | undefined {
  const start = body.toString("latin1", 0, 4096);
  if (start.trimStart().startsWith("%PDF-")) return "pdf";
  if (/<(\w+:)?OAI-PMH[\s>]/.test(start)) return "oai";
  const html = /html/i.test(headers.get("content-type") ?? "") || /<html[\s>]/i.test(start);
  return html ? "html" : undefined;
}
