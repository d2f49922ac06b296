import { constants, inflateSync } from "node:zlib";
import { InputError } from "../../input-error.ts";

/** Over ten times what a page of dense plots unpacks to. */
const MOST_MEGABYTES = 64;
/** How far before a stream its dictionary is looked at. */
const DICTIONARY = 600;

/**
 * Refuses a PDF with a stream that unpacks to more than a paper needs. pdf.js would hold all of it in
 * memory, and has no limit of its own. Images and attachments are never unpacked, so they may be large.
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
      budget -= unpackedLength(file.subarray(start, end < 0 ? undefined : end), passes);
      if (budget < 0)
        throw new InputError(
          `The PDF unpacks to more than the limit of ${MOST_MEGABYTES} MB a stream, or 1 GB in all.`,
        );
    }
    at = end < 0 ? -1 : file.indexOf("stream", end + "endstream".length);
  }
}

/** Infinity past the limit. */
function unpackedLength(stream: Buffer, passes: number): number {
  const options = {
    maxOutputLength: MOST_MEGABYTES * 2 ** 20,
    finishFlush: constants.Z_SYNC_FLUSH,
  };
  let data = stream;
  try {
    for (let pass = 0; pass < passes; pass++) data = inflateSync(data, options);
  } catch (error) {
    // Any other fault is pdf.js's to judge.
    if (error instanceof RangeError) return Infinity;
  }
  return data.length;
}
