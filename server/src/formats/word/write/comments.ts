/** Writes the XML in the Comments property. */
import { conceptXml } from "../../../paper/ccsxml.ts";
import type { Member } from "../../../paper/changes.ts";
import { applyEdits, applyWithin, type Edit } from "../../../paper/edit.ts";
import type { Entry } from "../../../paper/paper.ts";
import type { Document } from "../document/document.ts";
import { relationshipsOf } from "../document/package.ts";
import { child, damaged, escaped, prefixOf, sourceOf, type Part } from "../document/xml.ts";
import { TEX_CODE, type CommentsXml } from "../read/comments.ts";

const XML_COMMENT = /<!--(?:[^<]|<(?!!--))*?-->/g;
const TAG_OR_REMAINS = /<\/?(?:ccs2012|concept\w*)>?|\/?\b(?:ccs2012|concept\w*)>/g;

/** The edit of the view that makes the XML hold these members. Notes in it are kept, at its end. */
export function xmlEdits(
  view: string,
  { span, entries }: CommentsXml,
  members: readonly Member[],
): Edit[] {
  if (!span) return [];
  const without = (gone: readonly Entry[]): string =>
    applyWithin(
      view,
      span,
      gone.map((it) => ({ ...it.span, text: "\n" })),
    );
  const kept = members.flatMap((member) => ("kept" in member ? member.kept : []));
  const comments = without(kept).match(XML_COMMENT) ?? [];
  const notes = without(entries)
    .replace(XML_COMMENT, "")
    .replace(TEX_CODE, "")
    .replace(TAG_OR_REMAINS, "")
    .split("\n")
    .filter((line) => /\p{L}/u.test(line));
  const concepts = members.map((member) =>
    "kept" in member
      ? view.slice(member.kept.span.start, member.kept.span.end)
      : conceptXml(member.choice),
  );
  const xml = concepts.length > 0 ? ["<ccs2012>", ...concepts, "</ccs2012>"] : [];
  return [{ ...span, text: [...xml, ...comments, ...notes].join("\n") }];
}

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const DUBLIN_CORE = ' xmlns:dc="http://purl.org/dc/elements/1.1/"';
const CORE_PATH = "docProps/core.xml";

/** A part's text with one more element in its root, which `element` writes with the root's prefix. */
function appended({ xml, root }: Part, element: (prefix: string) => string): string {
  const text = element(prefixOf(root.tag));
  const isEmpty = xml[root.end - 2] === "/";
  const start = isEmpty ? root.end - 2 : xml.lastIndexOf("</", root.end - 1);
  const opening = xml.slice(0, start) + (isEmpty ? ">" : "");
  return `${opening}${text}</${root.tag}>${xml.slice(root.end)}`;
}

/** The new texts of the parts, by path, that give the property this value. */
export async function commentsParts(
  { zip, core }: Document,
  value: string,
): Promise<[string, string][]> {
  const old = child(core?.root, "dc:description");
  const text = escaped(value);
  if (core) {
    const isDeclared = sourceOf(core, core.root).split(">", 1)[0]?.includes(DUBLIN_CORE);
    const element = `<dc:description${isDeclared ? "" : DUBLIN_CORE}>${text}</dc:description>`;
    const edit = old && { uri: core.path, start: old.start, end: old.end, text: element };
    return [[core.path, edit ? applyEdits(core.xml, [edit]) : appended(core, () => element)]];
  }

  // Google Docs writes no properties at all.
  const types = await zip.part("[Content_Types].xml");
  const relationships = await zip.part(relationshipsOf(""));
  if (!types || !relationships) throw damaged("its list of parts is missing");
  const type = `ContentType="application/vnd.openxmlformats-package.core-properties+xml"`;
  const relation = `Id="rIdCoreProperties" Type="${PACKAGE}/relationships/metadata/core-properties"`;
  const listed = (part: Part, element: string): [string, string][] =>
    part.xml.includes(CORE_PATH)
      ? []
      : [[part.path, appended(part, (prefix) => `<${prefix}${element}/>`)]];
  return [
    [
      CORE_PATH,
      `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<cp:coreProperties xmlns:cp="${PACKAGE}/metadata/core-properties"${DUBLIN_CORE}><dc:description>${text}</dc:description></cp:coreProperties>`,
    ],
    ...listed(types, `Override PartName="/${CORE_PATH}" ${type}`),
    ...listed(relationships, `Relationship ${relation} Target="${CORE_PATH}"`),
  ];
}
