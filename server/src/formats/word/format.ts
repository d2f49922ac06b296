import type { BinaryFormat } from "../format.ts";

export const WORD: BinaryFormat = {
  kind: "binary",
  name: "Word",
  extensions: ["docx", "docm"],
  // A zip whose first entry, named after a header of 30 bytes, is a part of a document.
  // eslint-disable-next-line no-control-regex -- A zip starts with these bytes.
  signature: /^PK\x03\x04[^]{26}(?:\[Content_Types\]|_rels\/|docProps\/|word\/)/,
  isAuthored: true,
  // Word drops up to two characters of a long name. The last one is LibreOffice's.
  lockFiles: (name) => [...[0, 1, 2].map((cut) => `~$${name.slice(cut)}`), `.~lock.${name}#`],
  load: () => import("./reader.ts"),
};
