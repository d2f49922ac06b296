import { constants, inflateSync } from "node:zlib";
import { InputError } from "../../input-error.ts";

/** Over ten times what a page of dense plots unpacks to. */
const MOST_MEGABYTES = 64;
/** A line of text is one operation, of some hundred bytes. */
const LONGEST_TEXT_MEGABYTES = 1;
const TEXT_OPERATOR = /^\s*(?:T[jJ]|['"])(?:\s|$)/;
/** How far before a stream its dictionary is looked at. */
const DICTIONARY = 600;

/**
 * Refuses a PDF with a stream that unpacks to more than a paper needs, which pdf.js would hold in
 * memory, or with a huge text operation, during which no timer can stop it. Images and attachments
 * are never unpacked, so they may be large.
 */
export function refuseBombs(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let budget = 16 * MOST_MEGABYTES * 2 ** 20;
  for (let at = file.indexOf("stream"); at >= 0;) {
    const before = file.toString("latin1", Math.max(0, at - DICTIONARY), at);
    const dictionary = before.slice(before.lastIndexOf(" obj") + 1);
    const end = file.indexOf("endstream", at + 1);
    if (!/\/Subtype ?\/Image|\/EmbeddedFile/.test(dictionary)) {
      const start = at + "stream".length + (file[at + "stream".length] === 13 ? 2 : 1);
      const passes = dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0;
      const data = unpacked(file.subarray(start, end < 0 ? undefined : end), passes);
      if (!data || (budget -= data.length) < 0) {
        throw new InputError(
          `The PDF unpacks to more than the limit of ${MOST_MEGABYTES} MB a stream, or 1 GB in all.`,
        );
      }
      if (drawsTextOver(LONGEST_TEXT_MEGABYTES * 2 ** 20, data)) {
        throw new InputError(
          `The PDF draws more text at once than the limit of ${LONGEST_TEXT_MEGABYTES} MB.`,
        );
      }
    }
    at = end < 0 ? -1 : file.indexOf("stream", end + "endstream".length);
  }
}

/** Undefined past the limit. */
function unpacked(stream: Buffer, passes: number): Buffer | undefined {
  const options = {
    maxOutputLength: MOST_MEGABYTES * 2 ** 20,
    finishFlush: constants.Z_SYNC_FLUSH,
  };
  let data = stream;
  try {
    for (let pass = 0; pass < passes; pass++) data = inflateSync(data, options);
  } catch (error) {
    // Any other fault is pdf.js's to judge.
    if (error instanceof RangeError) return undefined;
  }
  return data;
}

/** Whether a text operator has a string, or an array of them, of more than `most` bytes. */
function drawsTextOver(most: number, data: Buffer): boolean {
  if (data.length <= most) return false;
  const text = data.toString("latin1");
  let [start, strings, inArray] = [0, 0, false];
  for (const { 0: mark, index } of text.matchAll(/\\[^]|[()[\]<>]/g)) {
    if (strings === 0 && !inArray && "([<".includes(mark)) start = index;
    if (mark === "(") strings++;
    else if (mark === ")" && strings > 0) strings--;
    else if (strings === 0 && "[]".includes(mark)) inArray = mark === "[";
    const isLong = strings === 0 && !inArray && index - start > most;
    if (isLong && TEXT_OPERATOR.test(text.slice(index + 1, index + 20))) return true;
  }
  return false;
}
