import type { Dialect } from "../../../paper/paper.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Document } from "../document/document.ts";
import type { CommentsXml } from "./comments.ts";
import type { FrontMatter } from "./front-matter.ts";
import type { List } from "./lists.ts";

/** It shows ACM's template even where a converter has dropped the styles. */
const ACM_NOTICE = /^ *(?:ACM Reference Format|Permission to make digital or hard copies)/i;

/** What the document's template asks for. */
export function dialectOf(
  { styles, lines }: Document,
  { title }: FrontMatter,
  lists: readonly List[],
  xml: CommentsXml,
): Dialect {
  const isCurrent = styles.idOf("ccsdescription") !== undefined;
  // ACM's older template was issued with either scheme.
  const isOlder = title[0]?.styles[0] === "papertitle";
  const isAcm = isCurrent || isOlder || lines.some(({ text }) => ACM_NOTICE.test(text));
  const is2012 =
    isCurrent || lists.some((it) => it.scheme === "ccs2012" || it.section.topic === "ccs2012");
  const is1998 = lists.length > 0 || (isOlder && xml.entries.length === 0);
  const scheme = is1998 && !is2012 ? "ccs1998" : "ccs2012";
  const required: AcmScheme[] = scheme === "ccs1998" && isOlder ? [scheme, "terms"] : [scheme];
  return {
    scheme,
    accepts: isCurrent ? ["ccs2012"] : ["ccs2012", "ccs1998", "terms"],
    requires: isAcm ? required : [],
    conceptsAreOptional: !isAcm,
    needsXml: isAcm,
    wording: {
      printed: "the printed line",
      xmlPlace: "the Comments property",
      xmlObstacle: xml.span ? undefined : "It holds other text, which you must remove first.",
    },
  };
}
