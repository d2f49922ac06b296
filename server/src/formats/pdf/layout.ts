import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { Dialect } from "../../paper/paper.ts";

const ACM = /ACM Reference [Ff]ormat|Permission to make digital or hard|\bACM ISBN\b/;
const DAGSTUHL = /Dagstuhl Publishing|Leibniz International Proceedings in/;
const COPYRIGHT_YEAR = /(?:©|Copyright)\D{0,12}((?:19|20)\d\d)/;
/** ACM's templates took up the 2012 scheme in this year. */
const CHANGEOVER = 2016;
/** ACM asks for no concepts in a paper of two pages. */
const SHORTEST_CLASSIFIED = 3;

/** What a PDF's publisher asks for, as far as its first pages tell. */
export function dialectOf(
  pages: string,
  pageCount: number,
  printed: readonly AcmScheme[],
): Dialect {
  const old =
    printed.some((scheme) => scheme !== "ccs2012") ||
    Number(COPYRIGHT_YEAR.exec(pages)?.[1]) < CHANGEOVER;
  const scheme = old && !printed.includes("ccs2012") ? "ccs1998" : "ccs2012";
  const required = DAGSTUHL.test(pages) || (ACM.test(pages) && pageCount >= SHORTEST_CLASSIFIED);
  return {
    scheme,
    // Whatever it printed, its class could print.
    accepts: ["ccs2012", "ccs1998", "terms"],
    requires: required ? [scheme] : [],
    needsXml: false,
  };
}
