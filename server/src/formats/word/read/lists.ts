/** Reads the concepts that a document prints. */
import { memoizeWeakly } from "../../../memoize.ts";
import { namedBy } from "../../../paper/declared.ts";
import type { Span } from "../../../paper/files.ts";
import type { Entry, Written } from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme, Taxonomy } from "../../../taxonomy/taxonomy.ts";
import { CODE } from "../../prose/categories.ts";
import { passageOf } from "../../prose/passage.ts";
import { readProse, schemeOfProse } from "../../prose/prose.ts";
import { BOLD, concat, emphasisOf, ITALIC, PLAIN, slice, type Styled } from "../document/styled.ts";
import { INSTRUCTION, textOf, type LinePart, type Section } from "./front-matter.ts";

export interface List {
  readonly section: Section;
  readonly scheme: AcmScheme;
  readonly blocks: readonly Block[];
}

/** A line of a list, with the lines that cannot be read without it. An edit rewrites it as one line. */
export interface Block {
  readonly parts: readonly LinePart[];
  readonly items: readonly Item[];
  /** The author's other text, before and after the entries. */
  readonly before: Styled;
  readonly after: Styled;
}

export interface Item {
  readonly entry: Entry;
  readonly written: Styled;
  /** What the author added to it in brackets. */
  readonly notes: readonly Styled[];
}

export interface ListContext {
  readonly uri: string;
  readonly view: string;
  readonly schemes: Schemes;
  /** They have the ids, and the weights that a list does not show. */
  readonly inXml: readonly Entry[];
}

const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
/** A hyphen, or what is left of a symbol font's arrow once the font is changed. */
const OTHER_ARROW = /(?<=[\p{L})] {1,3})[-à](?= )|®/gu;
const PROSE_WORDS = 4;

export const EMPHASIS: ReadonlyMap<number, number> = new Map([
  [500, BOLD],
  [300, ITALIC],
  [100, PLAIN],
]);

/** The mark that the break before a line stands for, unless the line begins a new block. */
function joint(scheme: AcmScheme, last: LinePart, next: LinePart): string | undefined {
  const [text, level] = [textOf(next).trim(), next.line.listLevel ?? 0];
  if (INSTRUCTION.exec(text)?.index === 0) return undefined;
  if (/^\p{Ll}/u.test(text) || /→ *$/.test(textOf(last))) return " ";
  if (scheme !== "ccs2012") return undefined;
  if (level > (last.line.listLevel ?? level)) return "→";
  return level > 0 && !text.includes("→") ? ";" : undefined;
}

export function readList(section: Section, topic: AcmScheme, context: ListContext): List {
  const scheme = schemeOfProse(section.parts.map(textOf).join("\n"), topic);
  const groups: { parts: LinePart[]; texts: (Styled | string)[] }[] = [];
  for (const [at, part] of section.parts.entries()) {
    const last = section.parts[at - 1];
    const mark = last && joint(scheme, last, part);
    if (!mark) groups.push({ parts: [], texts: [] });
    groups.at(-1)?.parts.push(part);
    groups.at(-1)?.texts.push(mark ?? "", slice(part.line, part.from));
  }
  const blocks = groups.map(({ parts, texts }) => readBlock(scheme, parts, concat(texts), context));
  return { section, scheme, blocks };
}

/** Where a list ends and a sentence about it begins. */
function listEnd(scheme: AcmScheme, text: string, schemes: Schemes): number {
  const lastMark = [...text.matchAll(scheme === "ccs1998" ? CODE : /[•→~]/g)].at(-1);
  const from = lastMark ? lastMark.index + lastMark[0].length + 1 : 0;
  const stop = /(?<!\be\.g|\bi\.e|\betc)\. +(?=\S)/.exec(text.slice(from));
  if (!stop) return text.length;
  const rest = text.slice(from + stop.index + 1);
  const isSentence =
    scheme === "ccs1998"
      ? rest.trim().split(" ").length >= PROSE_WORDS && /[.!?] *$/.test(rest)
      : !readProse(scheme, passageOf(rest), schemes).some(({ concept }) => concept);
  return isSentence ? from + stop.index : text.length;
}

/** The brackets in ACM's own labels, such as "(hci)". */
const bracketsIn = memoizeWeakly(
  ({ concepts }: Taxonomy) =>
    new Set(concepts.flatMap(({ label }) => label.toLowerCase().match(BRACKETS) ?? [])),
);

/** The entries of a text, and the notes in brackets among them. */
function readEntries(
  scheme: AcmScheme,
  text: string,
  { schemes, inXml }: ListContext,
): { entries: Entry[]; notes: Omit<Span, "uri">[] } {
  const notes: Omit<Span, "uri">[] = [];
  if (scheme === "ccs1998") {
    // ACM's template sets descriptors off with a short dash.
    const passage = passageOf(text.replace(/(?<=\p{L})–(?= )/gu, "—"));
    return { entries: readProse(scheme, passage, schemes), notes };
  }
  const bare = text.replace(OTHER_ARROW, "→").replace(BRACKETS, (note, start: number) => {
    const isWeight = /^.\d+.$/.test(note);
    if (isWeight || bracketsIn(schemes.ccs2012).has(note.toLowerCase())) return note;
    notes.push({ start, end: start + note.length });
    return " ".repeat(note.length);
  });
  const entries = readProse(scheme, passageOf(bare), schemes).map((entry): Entry => {
    // Where a label stands for several concepts, the XML tells which is meant.
    const named = namedBy(schemes[scheme], entry.labels);
    const meant = named.find((it) => inXml.some(({ concept }) => concept === it));
    return { ...entry, concept: meant ?? entry.concept };
  });
  return { entries, notes };
}

function readBlock(
  scheme: AcmScheme,
  parts: readonly LinePart[],
  whole: Styled,
  context: ListContext,
): Block {
  const { schemes, inXml } = context;
  const { text } = whole;
  const instruction = INSTRUCTION.exec(text);
  const end = instruction?.index ?? listEnd(scheme, text, schemes);
  const rest = end + (instruction?.[0].length ?? 0);
  const { entries, notes } = readEntries(scheme, text.slice(0, end), context);
  if (instruction) {
    // It is a placeholder, and goes with the template's example.
    const span = { uri: "", start: end, end: rest };
    const labels = [{ text: instruction[0], span }];
    entries.push({ span, concept: undefined, labels, descriptors: [] });
  }

  const emphasisAt = ({ span }: Written): number => emphasisOf(slice(whole, span.start, span.end));
  const showsWeights = entries.some(({ labels }) => labels.some((it) => emphasisAt(it) !== PLAIN));
  const weightOf = ({ concept, labels, weight }: Entry): Written | undefined => {
    const leaf = labels.at(-1);
    if (weight ?? (scheme !== "ccs2012" || !leaf)) return weight;
    // An area is bold whatever its weight.
    if (!showsWeights || concept?.depth === 1) {
      const stated = inXml.find((it) => concept && it.concept?.key === concept.key)?.weight?.text;
      return EMPHASIS.has(Number(stated)) ? { text: String(stated), span: leaf.span } : undefined;
    }
    const emphasis = emphasisAt(leaf);
    return { text: emphasis & BOLD ? "500" : emphasis ? "300" : "100", span: leaf.span };
  };
  const inView = placer(parts, context);
  const items = entries.map((entry, at): Item => {
    const [from, to] = [at > 0 ? entry.span.start : 0, entries[at + 1]?.span.start ?? end];
    return {
      entry: inView({ ...entry, weight: weightOf(entry) }),
      written: slice(whole, entry.span.start, entry.span.end),
      notes: notes
        .filter(({ start }) => from <= start && start < to)
        .map((note) => slice(whole, note.start, note.end)),
    };
  });
  // In the other schemes, all words before the first entry are notes.
  const first = scheme === "ccs1998" || items.length === 0 ? (entries[0]?.span.start ?? end) : 0;
  const before = slice(whole, 0, /[\p{L}\d]/u.test(text.slice(0, first)) ? first : 0);
  return { parts, items, before, after: slice(whole, rest) };
}

/** Gives the function that moves an entry's spans from a block's text to the view. */
function placer(parts: readonly LinePart[], { uri, view }: ListContext): (entry: Entry) => Entry {
  const offsets: number[] = [];
  for (const { line, from } of parts) {
    let skipped = 0;
    for (let at = line.start; at <= line.end; at++)
      if (view[at] !== "*" && skipped++ >= from) offsets.push(at);
  }
  const span = ({ start, end }: Span): Span => {
    const first = offsets[start] ?? 0;
    return { uri, start: first, end: end > start ? (offsets[end - 1] ?? first) + 1 : first };
  };
  const place = (written: Written): Written => ({ ...written, span: span(written.span) });
  return (entry) => ({
    concept: entry.concept,
    span: span(entry.span),
    labels: entry.labels.map(place),
    descriptors: entry.descriptors.map(place),
    ...(entry.id && { id: place(entry.id) }),
    ...(entry.weight && { weight: place(entry.weight) }),
  });
}

export const entriesIn = ({ blocks }: List): Entry[] =>
  blocks.flatMap(({ items }) => items.map(({ entry }) => entry));
