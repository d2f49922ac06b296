import type { BinaryFormat } from "../format.ts";

export const WORD: BinaryFormat = {
  kind: "binary",
  name: "Word",
  extensions: ["docx", "docm"],
  isAuthored: true,
  // Word drops up to two characters of a long name. The last one is LibreOffice's.
  lockFiles: (name) => [...[0, 1, 2].map((cut) => `~$${name.slice(cut)}`), `.~lock.${name}#`],
  load: () => import("./reader.ts"),
};
