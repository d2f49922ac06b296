import { SCHEMES, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { Choice } from "../../paper/paper.ts";
import { schemeOfProse } from "../prose/prose.ts";
import { CODE } from "../prose/categories.ts";
import type { Slot } from "../../paper/slot.ts";
import { blocksOf, type Block } from "./blocks.ts";
import { arrowUnder, CCS_KEY, schemeUnder } from "./sites/key.ts";
import { ID_FIELD, LABEL_FIELD, WEIGHT_FIELD } from "./sites/key-items.ts";
import { layOut, styleOf, type ListStyle } from "./sites/prose-style.ts";
import { lineEnd, lineStart } from "./text.ts";
import { parseYaml } from "./yaml/parse.ts";
import { at, walk } from "./yaml/value.ts";

/** A longer line is a paragraph, not a list. */
const LONGEST_LINE = 2000;

const COMMENTS = /<!--[^<>]*-->/g;

/** A list that has its full stop. The dot of a 1998 code is none. */
const ENDED = /(?:\p{L}{2}|[*_)])\.\s*$/u;

/** The cursor's line, on either side of it, up to any comment. */
interface CursorLine {
  readonly offset: number;
  readonly before: string;
  readonly after: string;
}

/** The slot at an offset, in a list of concepts or under a metadata key. Raw LaTeX has its own. */
export function markdownSlot(text: string, offset: number): Slot | undefined {
  const before = text.slice(lineStart(text, offset), offset);
  const after = text.slice(offset, lineEnd(text, offset));
  if (before.length + after.length > LONGEST_LINE || ENDED.test(before)) return undefined;
  if (before.lastIndexOf("<!--") > before.lastIndexOf("-->")) return undefined;
  const line = { offset, before, after: after.replace(/<!--.*/, "") };
  const blocks = blocksOf(text).filter(({ start }) => start <= offset);
  const last = blocks.at(-1);
  return last?.kind === "yaml" && offset <= last.end
    ? inMetadata(text, last, line)
    : inList(text, blocks, line);
}

function inList(text: string, blocks: readonly Block[], line: CursorLine): Slot | undefined {
  const last = blocks.findLastIndex(({ kind, lead }) => lead ?? kind !== "paragraph");
  const [head, ...following] = last < 0 ? [] : blocks.slice(last);
  const headed = SCHEMES.find((scheme) => scheme === head?.lead?.topic);
  if (!head?.lead || !headed) return undefined;
  const start = head.content.start + head.lead.length;
  if (line.offset <= head.end && !/:[*_]* /.test(line.before)) return undefined;
  const written = text.slice(start, Math.max(start, line.offset));
  const isNewItem = /^\s*[-+*•]/.test(line.before) && following.length <= 20;
  // The list ends with its first paragraph, unless the next begins as an item does.
  if (line.offset < start || (/\S\s*\n\s*\n/.test(written.slice(0, LONGEST_LINE)) && !isNewItem))
    return undefined;
  const scheme = schemeOfProse(written, headed);
  const before = written
    .slice(written.lastIndexOf("\n") + 1)
    .replace(/^\s*(?:[-+*]|\d{1,2}\.)\s/, "");
  return slotIn(
    scheme,
    { ...line, before },
    { ...styleOf(written.replace(COMMENTS, ""), []), bullet: "", stop: "" },
  );
}

function inMetadata(text: string, block: Block, line: CursorLine): Slot | undefined {
  const map = parseYaml("", text, block.content);
  const forQuarto = at(map, "acm-metadata", "ccs");
  const value = (map ? walk(map) : []).findLast(
    ({ key, keyStart, end }) =>
      (CCS_KEY.test(key) || key === "ccs") &&
      keyStart < line.offset &&
      line.offset <= lineEnd(text, end),
  );
  const [prefix = "", key, quote] = /^\s*(?:- +)?(?:([\w-]+): +)?(["']?)/.exec(line.before) ?? [];
  if (!value || value === forQuarto || value.style === "block") return undefined;
  if ((value.flow && value.children.length > 0) || !/[-:] /.test(prefix)) return undefined;
  const rest = {
    ...line,
    before: line.before.slice(prefix.length),
    after: line.after.replace(/["']?(?: +#.*)?$/, ""),
  };
  if (key && WEIGHT_FIELD.test(key))
    return { ...around(rest, /\d*$/, /^\d*/), kind: "weight", scheme: "ccs2012", write: () => "" };
  if (key && key !== value.key && !LABEL_FIELD.test(key)) return undefined;
  // If items have ids, a new label alone would disagree with its id.
  if (walk(value).some((it) => ID_FIELD.test(it.key))) return undefined;
  const labels = walk(value)
    .map((it) => it.text)
    .join("; ");
  const { arrow } = styleOf(labels, [], arrowUnder(value.key));
  const style: ListStyle = { arrow, boldAreas: false, weights: "none", bullet: "", stop: "" };
  const slot = slotIn(schemeUnder(value.key, labels), rest, style);
  const write = (choice: Choice): string => {
    if (quote === '"') return slot.write(choice).replaceAll("\\", "\\\\");
    // An unquoted YAML text cannot hold the colon of a 1998 category.
    return quote ? slot.write(choice) : slot.write(choice).replace("]: ", "] ");
  };
  return { ...slot, write };
}

function slotIn(scheme: AcmScheme, line: CursorLine, style: ListStyle): Slot {
  const write = (choice: Choice): string => layOut(scheme, [{ choice }], style);
  if (scheme === "terms")
    return { ...around(line, /[^,;]*$/, /^[^,;.]*/), kind: "concept", scheme, write };
  const item = around(line, /[^;•]*$/, /^(?:[^;•.]|\.(?=\S))*/);
  const code =
    scheme === "ccs1998" && /—|--/.test(item.typed) ? item.typed.match(CODE)?.[0] : undefined;
  if (code)
    return {
      ...around(line, /(?<=—|--|,)(?:[^,—-]|(?<=\w)-)*$/, /^[^,;.*]*/),
      kind: "descriptor",
      scheme,
      code,
      write,
    };
  const emphasis = /(\*{1,2})[^*]*\*{0,2}$/.exec(
    item.typed.replace(/^\*\*[^*]*\*\*(?= ?[→-])/, ""),
  )?.[1];
  return {
    ...item,
    kind: "concept",
    scheme,
    write,
    ...(emphasis && { weight: emphasis === "**" ? 500 : 300 }),
  };
}

function around(
  { offset, before, after }: CursorLine,
  typedPart: RegExp,
  restPart: RegExp,
): Pick<Slot, "start" | "end" | "typed"> {
  const typed = typedPart.exec(before)?.[0].replace(/.*-->/, "").trimStart() ?? "";
  return {
    typed,
    start: offset - typed.length,
    end: offset + (restPart.exec(after)?.[0].trimEnd().length ?? 0),
  };
}
