import CRC32 from "crc-32";

/** What `#crc32` means in a browser. In Node, package.json maps it to zlib, which is ten times faster. */
export const crc32 = (bytes: Uint8Array): number => CRC32.buf(bytes) >>> 0;
