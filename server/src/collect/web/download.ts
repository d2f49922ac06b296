import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { pipeline, type Readable } from "node:stream";
import { createUnzip } from "node:zlib";
import { FetchError, type Exchange, type Truncation } from "../exchange.ts";

/** Bytes that must arrive within each timeout. Otherwise a slow server could block a run for days. */
const MIN_PROGRESS = 16 * 1024;
/** The total time for a response, as a multiple of the timeout. */
const MAX_TIMEOUTS = 20;
/** How much of an oversized body is kept: the part of a robots.txt that must be read. */
const OVERSIZED_PREFIX = 500 * 1024;
const MEDIA = /^\s*(audio|font|image|video)\//i;

export interface Request {
  readonly headers: Readonly<Record<string, string>>;
  /** In bytes, after decompression. */
  readonly maxSize: number;
  /** In seconds. */
  readonly timeout: number;
  readonly signal: AbortSignal;
}

/** The server gave no response at all. */
export class NoResponse extends FetchError {}

/**
 * One GET on a connection of its own, which is closed when this returns. The only code of the
 * product that reaches the network. `received` counts the body's bytes, kept or not.
 */
export async function download(
  url: URL,
  { headers, maxSize, timeout, signal }: Request,
): Promise<{ exchange: Exchange; received: number }> {
  const date = new Date().toISOString();
  const request = (url.protocol === "https:" ? https : http).get(url, {
    headers: { ...headers, "accept-encoding": "gzip" },
    agent: false,
    signal,
  });
  // An error after the headers also ends the body, and is handled there.
  request.on("error", () => undefined);
  const timedOut = new AbortController();
  const abort = (): void => {
    timedOut.abort();
    request.destroy();
  };
  const stall = setTimeout(abort, timeout * 1000);
  const deadline = setTimeout(abort, timeout * 1000 * MAX_TIMEOUTS);
  try {
    const [response] = (await once(request, "response", timedOut)) as [IncomingMessage];
    const { body, truncated, received } = await readBody(response, maxSize, stall);
    signal.throwIfAborted();
    const exchange: Exchange = {
      url: url.href,
      date,
      status: response.statusCode ?? 0,
      statusText: response.statusMessage ?? "",
      headers: headersOf(response),
      body,
      truncated: timedOut.signal.aborted ? "time" : truncated,
    };
    return { exchange, received };
  } catch (error) {
    signal.throwIfAborted();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new NoResponse(
      "no answer",
      timedOut.signal.aborted ? `in ${timeout} s` : (code ?? message),
    );
  } finally {
    clearTimeout(stall);
    clearTimeout(deadline);
    request.destroy();
  }
}

async function readBody(
  response: IncomingMessage,
  maxSize: number,
  stall: NodeJS.Timeout,
): Promise<{ body: Buffer; truncated?: Truncation; received: number }> {
  if (MEDIA.test(response.headers["content-type"] ?? "")) {
    return { body: Buffer.alloc(0), truncated: "unspecified", received: 0 };
  }
  const oversized = Number(response.headers["content-length"]) > maxSize;
  const limit = oversized ? Math.min(maxSize, OVERSIZED_PREFIX) : maxSize;
  const chunks: Buffer[] = [];
  let received = 0;
  let renewedAt = 0;
  try {
    for await (const chunk of decompressed(response) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      received += chunk.length;
      if (received > limit) {
        const body = Buffer.concat(chunks, Math.min(limit, OVERSIZED_PREFIX));
        return { body, truncated: "length", received };
      }
      if (received - renewedAt >= MIN_PROGRESS) {
        renewedAt = received;
        stall.refresh();
      }
    }
    return { body: Buffer.concat(chunks), received };
  } catch {
    return { body: Buffer.concat(chunks), truncated: "disconnect", received };
  }
}

function decompressed(response: IncomingMessage): Readable {
  if (!/gzip|deflate/i.test(response.headers["content-encoding"] ?? "")) return response;
  // An error in either stream is thrown to the reader of the last one.
  return pipeline(response, createUnzip(), () => undefined);
}

/** Servers send UTF-8 in a redirect's address, and Node reads each byte as a character. */
function headersOf(response: IncomingMessage): Headers {
  const escape = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  return new Headers(
    Object.entries(response.headersDistinct).flatMap(([name, values = []]) =>
      values.map((value): [string, string] => [name, value.replace(/[\x80-\xff]/g, escape)]),
    ),
  );
}
