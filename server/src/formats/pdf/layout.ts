import type { Declaration, Dialect } from "../../paper/paper.ts";

const ACM = /ACM Reference [Ff]ormat|Permission to make digital or hard|\bACM ISBN\b/;
const DAGSTUHL = /Dagstuhl Publishing|Leibniz International Proceedings in/;
const COPYRIGHT_YEAR = /(?:©|Copyright)\D{0,12}((?:19|20)\d\d)/;
/** ACM's templates adopted the 2012 scheme in this year. */
const FIRST_2012_YEAR = 2016;
/** ACM does not require concepts in a paper of two pages. */
const MIN_PAGES_FOR_CONCEPTS = 3;

/** What a PDF's publisher asks for, as far as its first pages tell. */
export function dialectOf(pages: string, pageCount: number, lists: Declaration[]): Dialect {
  const isOld = lists.length > 0 || Number(COPYRIGHT_YEAR.exec(pages)?.[1]) < FIRST_2012_YEAR;
  const scheme = isOld && lists.every((list) => list.scheme !== "ccs2012") ? "ccs1998" : "ccs2012";
  const required = DAGSTUHL.test(pages) || (ACM.test(pages) && pageCount >= MIN_PAGES_FOR_CONCEPTS);
  return {
    scheme,
    // A list that is printed in the PDF is one that its class accepts.
    accepts: ["ccs2012", "ccs1998", "terms"],
    requires: required ? [scheme] : [],
    needsXml: false,
  };
}
