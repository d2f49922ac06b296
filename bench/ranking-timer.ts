/** It is bundled, so that Node and Chromium run the same code. */
import { createShipped, type ShippedFile } from "../server/src/model/shipped.ts";
import type { PaperText } from "../server/src/model/text/paper-text.ts";

/** Takes the files in base64. Gives the function that times the ranking of each paper, in milliseconds. */
export function rankingTimer(
  files: Partial<Record<ShippedFile, string>>,
): (papers: readonly PaperText[]) => number[] {
  const read = (name: ShippedFile): Uint8Array =>
    Uint8Array.from(atob(files[name] ?? ""), (character) => character.charCodeAt(0));
  const model = createShipped(read).model("ccs2012");
  return (papers) =>
    papers.map((paper) => {
      const start = performance.now();
      model.rank(paper);
      return performance.now() - start;
    });
}
