import { byLabels, labelKey } from "../../taxonomy/lookup.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import {
  areaOf,
  areRelated,
  isBelow,
  lineage,
  type AcmScheme,
  type Concept,
  type Taxonomy,
} from "../../taxonomy/taxonomy.ts";
import { namedBy } from "../../paper/declared.ts";
import type { Span } from "../../paper/files.ts";
import type { Entry, Written } from "../../paper/paper.ts";
import { readProse } from "../prose/prose.ts";
import { replace, type Print } from "./print.ts";

/** Arrows and bullets come from symbol fonts, which often give another character or none. */
export function withArrows(list: Print, { areas }: Taxonomy): Print {
  const area = areas.map(({ label }) => label).join("|");
  const odd = `(?<=(?:^|[•;.] ?)(?:${area}))(?: ?[^\\p{L}\\s;.,•] ?| [àÑ] ?)(?=[A-Z3])`;
  const lost = `(?<=(?:^|• ?)(?:${area})) ?(?=[A-Z]\\p{Ll})`;
  return replace(list, new RegExp(`${odd}|${lost}`, "gu"), () => " → ");
}

/** The entries of a printed list, cleared of the faults that only extraction put there. */
export function printedEntries(
  scheme: AcmScheme,
  list: Print,
  span: Span,
  schemes: Schemes,
): Entry[] {
  const taxonomy = schemes[scheme];
  const read = readProse(scheme, { text: list.text, span }, schemes);
  if (scheme === "ccs1998") return read.map(withCleanLabels);
  const isCutShort = !/[.;]$/.test(list.text);
  const entries = read.flatMap((entry, at) => {
    const concept = entry.concept ?? despiteLigatures(entry, taxonomy);
    if (concept) return withCleanLabels({ ...entry, concept });
    const wholes = isCutShort && at === read.length - 1 ? completions(entry, taxonomy) : [];
    if (wholes.length === 0) return entry;
    return wholes.length === 1 ? withCleanLabels({ ...entry, concept: wholes[0] }) : [];
  });
  return scheme === "terms" ? entries : weighted(toldApart(entries, taxonomy), list, span.start);
}

/** Whether a label is the real one, but for letters that a ligature may have taken with it. */
function isRemnantOf(written: string, label: string): boolean {
  const pattern = labelKey(label).replace(/[+#]|ff[il]|f[filt]|t[thi]|qu/g, (letters) =>
    Array.from(letters, (letter) => `[${letter}]?`).join(""),
  );
  return new RegExp(`^${pattern}$`).test(labelKey(written));
}

function despiteLigatures({ labels }: Entry, taxonomy: Taxonomy): Concept | undefined {
  const [first = "", last = first] = [labels[0]?.text, labels.at(-1)?.text];
  const { length } = labelKey(last);
  const area = taxonomy.areas.find(({ label }) => isRemnantOf(first, label));
  if (!area || labels.length === 1) return area;
  return taxonomy.concepts.find(
    (concept) =>
      isBelow(concept, area) && concept.label.length >= length && isRemnantOf(last, concept.label),
  );
}

/** The concepts whose printed form begins with what a list ends on. */
function completions({ labels }: Entry, taxonomy: Taxonomy): Concept[] {
  const [area] = byLabels(taxonomy, [labels[0]?.text ?? ""]);
  const start = labelKey(labels.at(-1)?.text ?? "");
  return taxonomy.concepts.filter(
    (concept) => (!area || areaOf(concept) === area) && labelKey(concept.label).startsWith(start),
  );
}

/** A wrong letter case is the author's. Lost letters, hyphens and spaces are not. */
function withCleanLabels(entry: Entry): Entry {
  const { concept } = entry;
  if (!concept) return entry;
  const real = lineage(concept).map(({ label }) => label);
  const clean = (written: Written, at: number): Written => {
    if (real.some((label) => label.toLowerCase() === written.text.toLowerCase())) return written;
    const isLeaf = concept.scheme !== "ccs1998" && at === entry.labels.length - 1;
    const text = isLeaf ? concept.label : real.find((label) => isRemnantOf(written.text, label));
    return { ...written, text: text ?? written.text };
  };
  return { ...entry, labels: entry.labels.map(clean) };
}

/** Where a printed form stands for several concepts, takes one that repeats no other entry. */
function toldApart(entries: readonly Entry[], taxonomy: Taxonomy): Entry[] {
  const candidates = entries.map(({ labels }) => namedBy(taxonomy, labels));
  const taken = new Set(candidates.filter(({ length }) => length === 1).flat());
  const isFree = (concept: Concept): boolean =>
    [...taken].every((other) => other !== concept && !areRelated(other, concept));
  return entries.map((entry, at) => {
    const concept = candidates[at]?.find(isFree) ?? entry.concept;
    if (concept) taken.add(concept);
    return { ...entry, concept };
  });
}

/**
 * A font's name need not say what it is. But ACM's classes set an area in bold and the punctuation
 * in roman, so a leaf in neither font is in italics. LIPIcs sets all alike, and shows no weights.
 */
function weighted(entries: readonly Entry[], { text, fonts }: Print, offset: number): Entry[] {
  const fontOf = (label?: Written): string | undefined => label && fonts[label.span.start - offset];
  const bold = fontOf(entries[0]?.labels[0]);
  const roman = fonts[text.search(/;|\.$/)];
  if (roman === undefined || bold === roman) return [...entries];
  return entries.map((entry) => {
    const leaf = entry.labels.at(-1);
    if (!leaf || entry.labels.length === 1) return entry;
    const weight = fontOf(leaf) === bold ? "500" : fontOf(leaf) === roman ? "100" : "300";
    return { ...entry, weight: { text: weight, span: leaf.span } };
  });
}
