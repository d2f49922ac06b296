import type { ArchiveFormat } from "../format.ts";

export const ZIP: ArchiveFormat = {
  kind: "archive",
  name: "zip",
  extensions: ["zip"],
  // eslint-disable-next-line no-control-regex -- A zip starts with these bytes.
  signature: /^PK\x03\x04/,
  load: () => import("./read.ts"),
};

/** Each is far above a real proceedings. docs/command-line.md states them. */
export const ZIP_LIMITS = {
  entries: 100_000,
  directoryMegabytes: 64,
  unpackedGigabytes: 100,
  folderDepth: 64,
  /** How many zips may lie one inside the other. */
  nesting: 4,
  /** Of a compressed zip inside a zip, which has to be held in memory. */
  innerMegabytes: 1024,
} as const;
