import type { FileHandle } from "node:fs/promises";
import { crc32, inflateRawSync, type Zlib } from "node:zlib";

/** How zlib opens a gzip member: the magic number, deflate, and no optional fields. */
const MAGIC = Buffer.from([0x1f, 0x8b, 8, 0]);
const HEADER = 10;
const TRAILER = 8;
const FIRST_WINDOW = 64 * 1024;

/** `cut` means that the file ends inside the member, as it may after a run was killed. */
export type Member = { readonly content: Buffer; readonly end: number } | "cut" | "damaged";

/**
 * Reads the gzip member at an offset. A WARC file is one member for each record, and gunzip would
 * read them all without saying where each one ends.
 */
export async function memberAt(file: FileHandle, start: number): Promise<Member> {
  for (let window = FIRST_WINDOW; ; window *= 4) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(window), 0, window, start);
    const member = inflate(buffer.subarray(0, bytesRead), start);
    if (member !== "cut" || bytesRead < window) return member;
  }
}

function inflate(bytes: Buffer, start: number): Member {
  if (bytes.length < HEADER) return "cut";
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) return "damaged";
  try {
    const inflated: unknown = inflateRawSync(bytes.subarray(HEADER), { info: true });
    const { buffer: content, engine } = inflated as { buffer: Buffer; engine: Zlib };
    const trailer = HEADER + engine.bytesWritten;
    if (bytes.length < trailer + TRAILER) return "cut";
    if (bytes.readUInt32LE(trailer) !== crc32(content)) return "damaged";
    return { content, end: start + trailer + TRAILER };
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "Z_BUF_ERROR" ? "cut" : "damaged";
  }
}
