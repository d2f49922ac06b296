/** Reads the concepts that a document prints. */
import { namedBy } from "../../../paper/declared.ts";
import type { Span } from "../../../paper/files.ts";
import type { Entry, Written } from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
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

/** A real list has a few hundred characters. What lies past this is not read, and is kept. */
const LONGEST_BLOCK = 5_000;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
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
  const showsWeights = section.parts.some(({ line, from }) =>
    /[^0]/.test(slice(line, from + textOf({ line, from }).search(/\p{L}|$/u)).emphasis),
  );
  const blocks = groups.map(({ parts, texts }) =>
    readBlock(scheme, parts, concat(texts), showsWeights, context),
  );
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

/** What stands in brackets, and is neither a weight nor a part of one of ACM's labels. */
function notesIn(scheme: AcmScheme, text: string, { ccs2012 }: Schemes): RegExpExecArray[] {
  if (scheme === "ccs1998") return [];
  return [...text.matchAll(BRACKETS)].filter(
    ([note]) =>
      !/^.\d+.$/.test(note) &&
      !ccs2012.concepts.some(
        ({ label }) => label.includes("(") && label.toLowerCase().includes(note.toLowerCase()),
      ),
  );
}

function readBlock(
  scheme: AcmScheme,
  parts: readonly LinePart[],
  whole: Styled,
  showsWeights: boolean,
  context: ListContext,
): Block {
  const { schemes, inXml } = context;
  const text = whole.text.slice(0, LONGEST_BLOCK);
  const instruction = INSTRUCTION.exec(text)?.index;
  const end = instruction ?? listEnd(scheme, text, schemes);
  const notes = notesIn(scheme, text.slice(0, end), schemes);
  let passage = text.slice(0, end);
  for (const { 0: note, index } of notes)
    passage =
      passage.slice(0, index) + " ".repeat(note.length) + passage.slice(index + note.length);
  if (scheme === "ccs2012") passage = passage.replace(/(?<=\p{L} {1,3})-(?= )/gu, "→");
  // ACM's template sets descriptors off with a short dash.
  if (scheme === "ccs1998") passage = passage.replace(/(?<=\p{L})–(?= )/gu, "—");

  const entries = readProse(scheme, passageOf(passage), schemes).map((entry): Entry => {
    // Where a label stands for several concepts, the XML tells which is meant.
    const named = scheme === "ccs2012" ? namedBy(schemes.ccs2012, entry.labels) : [];
    const meant = named.find((it) => inXml.some(({ concept }) => concept === it));
    return { ...entry, concept: meant ?? entry.concept };
  });
  if (instruction !== undefined) {
    const span = { uri: "", start: instruction, end: text.length };
    const labels = [{ text: text.slice(instruction), span }];
    entries.push({ span, concept: undefined, labels, descriptors: [] });
  }

  const weightOf = ({ concept, labels, weight }: Entry): Written | undefined => {
    const leaf = labels.at(-1);
    if (weight ?? (scheme !== "ccs2012" || !leaf)) return weight;
    // An area is bold whatever its weight.
    if (!showsWeights || concept?.depth === 1) {
      const stated = inXml.find((it) => concept && it.concept?.key === concept.key)?.weight?.text;
      return EMPHASIS.has(Number(stated)) ? { text: String(stated), span: leaf.span } : undefined;
    }
    const emphasis = emphasisOf(slice(whole, leaf.span.start, leaf.span.end));
    return { text: emphasis & BOLD ? "500" : emphasis ? "300" : "100", span: leaf.span };
  };
  const inView = placer(parts, context);
  const items = entries.map((entry, at): Item => {
    const [from, to] = [at > 0 ? entry.span.start : 0, entries[at + 1]?.span.start ?? end];
    return {
      entry: inView({ ...entry, weight: weightOf(entry) }),
      written: slice(whole, entry.span.start, entry.span.end),
      notes: notes
        .filter(({ index }) => from <= index && index < to)
        .map(({ 0: note, index }) => slice(whole, index, index + note.length)),
    };
  });
  const first = entries[0]?.span.start ?? end;
  const hasWords = /[\p{L}\d]/u.test((items.length > 0 ? passage : text).slice(0, first));
  const rest = instruction === undefined ? end : text.length;
  return { parts, items, before: slice(whole, 0, hasWords ? first : 0), after: slice(whole, rest) };
}

/** Gives the function that moves an entry's spans from a block's text to the view. */
function placer(parts: readonly LinePart[], { uri, view }: ListContext): (entry: Entry) => Entry {
  const offsets: number[] = [];
  for (const { line, from } of parts) {
    let skipped = 0;
    for (let at = line.start; at <= line.end && offsets.length <= LONGEST_BLOCK; at++)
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
