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
import type { Entry, Written } from "../../paper/paper.ts";
import { readProse } from "../prose/prose.ts";
import { UNKNOWN_SIGN } from "./ligatures.ts";
import { replace, type StyledText } from "./styled-text.ts";

/** Arrows and bullets come from symbol fonts, which often give another character or none. */
export function withSymbols(list: StyledText, { areas }: Taxonomy): StyledText {
  const area = areas.map(({ label }) => label).join("|");
  // A bullet is a sign or a letter in a font of its own.
  const bullet = new RegExp(`(?:(?<=^|[;.] ?)[^\\s[(]|${UNKNOWN_SIGN})(?= ?(?:${area}))`, "gu");
  const bulleted = replace(list, bullet, ({ 0: sign, index }, font) =>
    /[\p{L}\d]/u.test(sign) && font === list.fonts[index + 2] ? sign : "•",
  );
  const wrongSign = `(?<=(?:^|[•;.] ?)(?:${area}))(?: ?[^\\p{L}\\s;.,•] ?| [àèÑ] ?)(?=[A-Z3])`;
  const inPath = `(?<=\\S) ?[®${UNKNOWN_SIGN}] ?(?=[A-Z3])| [àè] (?=[A-Z3])`;
  const missing = `(?<=(?:^|• ?)(?:${area})) ?(?=[A-Z]\\p{Ll})`;
  return replace(bulleted, new RegExp(`${wrongSign}|${inPath}|${missing}`, "gu"), () => " → ");
}

/** The entries of a printed list, without the errors that text extraction caused. */
export function printedEntries(scheme: AcmScheme, list: Written, schemes: Schemes): Entry[] {
  const taxonomy = schemes[scheme];
  const read = readProse(scheme, list, schemes);
  if (scheme === "ccs1998") {
    return read.flatMap((entry) => despiteLostDigit(entry, taxonomy) ?? []).map(withCleanLabels);
  }
  const isTruncated = !/[.;]$/.test(list.text);
  const entries = read.flatMap((entry, at) => {
    const concept = entry.concept ?? findDespiteLigatures(entry, taxonomy);
    if (concept) return withCleanLabels({ ...entry, concept });
    const candidates = isTruncated && at === read.length - 1 ? completions(entry, taxonomy) : [];
    if (candidates.length === 0) return entry;
    return candidates.length === 1 ? withCleanLabels({ ...entry, concept: candidates[0] }) : [];
  });
  return scheme === "terms" ? entries : disambiguate(entries, taxonomy);
}

/** If a digit of a code could not be extracted, the labels name the concept, or nothing does. */
function despiteLostDigit(entry: Entry, taxonomy: Taxonomy): Entry | undefined {
  const [code, ...labels] = entry.labels;
  if (!code?.text.includes(UNKNOWN_SIGN)) return entry;
  const named = [labels, labels.slice(0, 1)].flatMap((path) => namedBy(taxonomy, path));
  const concept = named.find((it) => !entry.concept || isBelow(it, entry.concept));
  return concept && { ...entry, id: undefined, concept, labels };
}

/** Whether a printed label equals the real one, except for letters missing in ligatures. */
function matchesLabel(written: string, label: string): boolean {
  const pattern = labelKey(label).replace(/[+#]|ff[il]|f[filt]|t[thi]|qu/g, (letters) =>
    Array.from(letters, (letter) => `[${letter}]?`).join(""),
  );
  return new RegExp(`^${pattern}$`).test(labelKey(written));
}

function findDespiteLigatures({ labels }: Entry, taxonomy: Taxonomy): Concept | undefined {
  const [first = "", last = first] = [labels[0]?.text, labels.at(-1)?.text];
  const { length } = labelKey(last);
  const area = taxonomy.areas.find(({ label }) => matchesLabel(first, label));
  if (!area || labels.length === 1) return area;
  return taxonomy.concepts.find(
    (concept) =>
      isBelow(concept, area) && concept.label.length >= length && matchesLabel(last, concept.label),
  );
}

/** The concepts that a truncated last entry may mean. */
function completions({ labels }: Entry, taxonomy: Taxonomy): Concept[] {
  const [area] = byLabels(taxonomy, [labels[0]?.text ?? ""]);
  const start = labelKey(labels.at(-1)?.text ?? "");
  return taxonomy.concepts.filter(
    (concept) => (!area || areaOf(concept) === area) && labelKey(concept.label).startsWith(start),
  );
}

/** Repairs missing letters, hyphens and spaces. Keeps a wrong letter case, which is the author's mistake. */
function withCleanLabels(entry: Entry): Entry {
  const { concept } = entry;
  if (!concept) return entry;
  const real = lineage(concept).map(({ label }) => label);
  const clean = (written: Written, at: number): Written => {
    if (real.some((label) => label.toLowerCase() === written.text.toLowerCase())) return written;
    const isLeaf = concept.scheme !== "ccs1998" && at === entry.labels.length - 1;
    const text = isLeaf ? concept.label : real.find((label) => matchesLabel(written.text, label));
    return { ...written, text: text ?? written.text };
  };
  return { ...entry, labels: entry.labels.map(clean) };
}

/** If several concepts are printed alike, picks one that does not repeat another entry. */
function disambiguate(entries: readonly Entry[], taxonomy: Taxonomy): Entry[] {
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
