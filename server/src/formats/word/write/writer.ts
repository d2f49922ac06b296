/** Turns changes of concepts into edits of the view. `rewrite.ts` carries those into the file. */
import { additions, membersAfter, changesAny, type Member } from "../../../paper/changes.ts";
import { choiceOf, namedBy } from "../../../paper/declared.ts";
import { applyEdits, disjoint, type Edit } from "../../../paper/edit.ts";
import {
  DEFAULT_WEIGHT,
  type Change,
  type Choice,
  type Entry,
  type Writer,
} from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Document, PlacedLine } from "../document/document.ts";
import { concat, marked, slice, type Styled } from "../document/styled.ts";
import type { CommentsXml } from "../read/comments.ts";
import { abstractOf, sectionOn, type FrontMatter } from "../read/front-matter.ts";
import { entriesIn, type Block, type List } from "../read/lists.ts";
import { xmlEdits } from "./comments.ts";
import { layoutOf } from "./layout.ts";
import { printedList, type Printed } from "./printed.ts";

/** What was read of a document. */
export interface Reading {
  readonly uri: string;
  readonly document: Document;
  readonly front: FrontMatter;
  readonly lists: readonly List[];
  readonly xml: CommentsXml;
  readonly schemes: Schemes;
  readonly accepts: readonly AcmScheme[];
}

const LEADS: Readonly<Record<AcmScheme, string>> = {
  ccs2012: "CCS Concepts",
  ccs1998: "Categories and Subject Descriptors",
  terms: "General Terms",
};

export function writerOf(reading: Reading): Writer {
  const { lists, xml, document } = reading;
  function revise(changes: readonly Change[]): Edit[] {
    const edits = disjoint([...printedEdits(reading, changes), ...commentsEdits(reading, changes)]);
    return applyEdits(document.view, edits) === document.view ? [] : edits;
  }
  return {
    revise,
    declare(schemes, choices) {
      const printed = lists.filter(({ scheme }) => schemes.includes(scheme)).flatMap(entriesIn);
      // A line that is right already stays as it is, as when only the XML is written again.
      const staying = choices.map(({ concept, weight = DEFAULT_WEIGHT }) =>
        printed.find((it) => {
          const stated = Number(it.weight?.text ?? DEFAULT_WEIGHT);
          return concept.scheme === "ccs2012" && it.concept === concept && stated === weight;
        }),
      );
      const old = [...printed, ...(schemes.includes("ccs2012") ? xml.entries : [])];
      return revise([
        ...old.flatMap((remove) => (staying.includes(remove) ? [] : { remove })),
        ...choices.map((add) => ({ add })),
      ]);
    },
  };
}

/** The additions in a scheme that these entries will not hold already. */
function newTo(entries: readonly Entry[], scheme: AcmScheme, changes: readonly Change[]): Choice[] {
  const held = membersAfter(entries, changes).map(
    (it) => ("kept" in it ? it.kept : it.choice).concept?.key,
  );
  return additions(changes).filter(
    ({ concept }) => concept.scheme === scheme && !held.includes(concept.key),
  );
}

function commentsEdits(reading: Reading, changes: readonly Change[]): Edit[] {
  const { xml, lists, schemes, document } = reading;
  const printed = lists.filter(({ scheme }) => scheme === "ccs2012").flatMap(entriesIn);
  const added = newTo(xml.entries, "ccs2012", changes);
  const members = membersAfter(xml.entries, changes);
  const isChanged = added.length > 0 || changesAny(changes, xml.entries);
  // XML that is started here holds all that is printed, except a label that stands for several ids.
  const startsAnew = members.length === 0 && (added.length > 0 || changesAny(changes, printed));
  if (!isChanged && !startsAnew) return [];
  const copied = membersAfter(startsAnew ? printed : [], changes).flatMap((member): Member[] => {
    if ("choice" in member) return [member];
    const choice = choiceOf(member.kept);
    const isClear = namedBy(schemes.ccs2012, member.kept.labels).length === 1;
    const isAdded = added.some(({ concept }) => concept.key === choice?.concept.key);
    return choice && isClear && !isAdded ? [{ choice }] : [];
  });
  const all = [...members, ...copied, ...added.map((choice) => ({ choice }))];
  return xmlEdits(document.view, xml, all);
}

function printedEdits(reading: Reading, changes: readonly Change[]): Edit[] {
  const stays = (block: Block): boolean => membersOf(block, changes).length > 0;
  const blocksOf = (lists: readonly List[]): Block[] => lists.flatMap(({ blocks }) => blocks);
  const edits: Edit[] = [];
  /** The block that takes each scheme's additions. */
  const targets = new Map<Block, { scheme: AcmScheme; added: Choice[] }>();
  for (const scheme of SCHEMES) {
    const own = reading.lists.filter((list) => list.scheme === scheme);
    const added = newTo(own.flatMap(entriesIn), scheme, changes);
    if (added.length === 0) continue;
    // Under this scheme's heading, a list that is converted from the other scheme gives up its place.
    const headed = blocksOf(reading.lists.filter(({ section }) => section.topic === scheme));
    const target =
      blocksOf(own).findLast(stays) ??
      [...blocksOf(own), ...headed].find((block) => !stays(block) && !targets.has(block));
    if (target) targets.set(target, { scheme, added });
    else edits.push(...insertion(reading, scheme, added));
  }
  for (const list of reading.lists) {
    const { lead, topic, parts } = list.section;
    const isEmptied =
      changesAny(changes, entriesIn(list)) &&
      !list.blocks.some((it) => stays(it) || targets.has(it));
    // An empty list keeps its lead, for the next concepts, unless the template has no such list.
    const keepsLead = !isEmptied || reading.accepts.some((scheme) => scheme === topic);
    if (lead && !keepsLead && lead !== parts[0]?.line)
      edits.push(lineEdit(reading, lead, concat([])));
    for (const block of list.blocks) {
      const { scheme = list.scheme, added = [] } = targets.get(block) ?? {};
      if (
        added.length === 0 &&
        !changesAny(
          changes,
          block.items.map(({ entry }) => entry),
        )
      )
        continue;
      edits.push(
        ...blockEdits(reading, block, rewritten(scheme, block, changes, added), keepsLead),
      );
    }
  }
  return edits;
}

function membersOf({ items }: Block, changes: readonly Change[]): Printed[] {
  return items.flatMap((item) =>
    membersAfter([item.entry], changes).map((member) => ({
      notes: item.notes,
      ...("kept" in member ? { kept: item } : member),
    })),
  );
}

/** A block's text after the changes. The notes of an entry that is removed go to its end. */
function rewritten(
  scheme: AcmScheme,
  block: Block,
  changes: readonly Change[],
  added: readonly Choice[],
): Styled {
  const { items, parts, before, after } = block;
  const members = [...membersOf(block, changes), ...added.map((choice) => ({ choice, notes: [] }))];
  const orphans = items
    .flatMap(({ entry, notes }) => (membersAfter([entry], changes).length > 0 ? [] : notes))
    .flatMap((note) => [" ", note]);
  const rest = slice(after, after.text.startsWith(".") ? 1 : 0);
  if (members.length === 0) return concat([before, rest, ...orphans]);
  const hasBullet = scheme === "ccs2012" && parts[0]?.line.listLevel === undefined;
  const start = concat([before, /\S$/.test(before.text) ? " " : "", hasBullet ? "• " : ""]);
  return concat([start, printedList(scheme, members), ".", rest, ...orphans]);
}

/** Replaces a line of the view, or removes it if the new text is blank. */
function lineEdit({ uri }: Reading, { start, end }: PlacedLine, text: Styled): Edit {
  if (text.text.trim()) return { uri, start, end, text: marked(text) };
  return start > 0
    ? { uri, start: start - 1, end, text: "" }
    : { uri, start, end: end + 1, text: "" };
}

function blockEdits(reading: Reading, { parts }: Block, text: Styled, keepsLead: boolean): Edit[] {
  return parts.map(({ line, from }, at) => {
    const lead = slice(line, 0, keepsLead ? from + line.text.slice(from).search(/\S/) : 0);
    const space = /\S$/.test(lead.text) && text.text ? " " : "";
    return lineEdit(reading, line, concat(at === 0 ? [lead, space, text] : []));
  });
}

/** A list where there is none: under its heading, or with a new one after the abstract. */
function insertion(reading: Reading, scheme: AcmScheme, choices: readonly Choice[]): Edit[] {
  const { uri, document, front } = reading;
  const members = choices.map((choice) => ({ choice, notes: [] }));
  const list = concat([scheme === "ccs2012" ? "• " : "", printedList(scheme, members), "."]);
  const after = (line: PlacedLine | undefined, texts: Styled[]): Edit[] => {
    const { end } = document.lines.findLast((it) => it.paragraph === line?.paragraph) ?? {};
    const text = texts.map((it) => `\n${marked(it)}`).join("");
    return end === undefined ? [] : [{ uri, start: end, end, text }];
  };

  const { lead } = front.sections.find(({ topic, parts }) => topic === scheme && !parts[0]) ?? {};
  if (lead) {
    const isInline =
      lead.styles[0] === "ccsdescription" ||
      (!lead.isHeading && /: *$/.test(lead.text)) ||
      lead !== document.lines.findLast((it) => it.paragraph === lead.paragraph);
    const space = lead.text.endsWith(" ") ? "" : " ";
    return isInline ? [lineEdit(reading, lead, concat([lead, space, list]))] : after(lead, [list]);
  }
  const layout = layoutOf(document, front);
  const texts = [layout.lead(LEADS[scheme]), list];
  return after(lineBefore(front, scheme), layout.heading ? texts : [concat(texts, " ")]);
}

/** The line after which a new list belongs. */
function lineBefore(front: FrontMatter, scheme: AcmScheme): PlacedLine | undefined {
  const lastOf = (topic: AcmScheme): PlacedLine | undefined => {
    const section = sectionOn(front, topic);
    return section?.parts.at(-1)?.line ?? section?.lead;
  };
  const earlier = scheme === "terms" ? (lastOf("ccs1998") ?? lastOf("ccs2012")) : undefined;
  const abstract = abstractOf(front).at(-1)?.line ?? sectionOn(front, "abstract")?.lead;
  return earlier ?? abstract ?? front.lines.at(-1);
}
