import { PATH_SEPARATOR } from "../taxonomy/lookup.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../taxonomy/taxonomy.ts";
import { declared, namedBy } from "./declared.ts";
import { DEFAULT_WEIGHT, type Choice, type Entry, type Paper, type Written } from "./paper.ts";

/** A paper as plain data: what `read` prints, and a line of a corpus. */
export interface PaperRecord {
  readonly id: string;
  readonly class?: string;
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  /** A weight is null where the source did not show it. */
  readonly ccs2012: readonly { readonly id: string; readonly weight: number | null }[];
  readonly ccs1998: readonly { readonly id: string; readonly descriptors: readonly string[] }[];
  readonly generalTerms: readonly string[];
  /** Ids in a user's own taxonomy. */
  readonly labels?: readonly string[];
  /** `fix --insert` wrote its labels, so nothing is trained or tested on them. */
  readonly modelLabelled?: boolean;
  /** The group or venue that it came from. Its papers repeat their labels, so folds keep them together. */
  readonly source?: string;
  readonly year?: number;
}

export type Labels = Pick<PaperRecord, "ccs2012" | "ccs1998" | "generalTerms">;

export function toRecord(paper: Paper, id: string): PaperRecord {
  const proper = {
    declarations: paper.declarations.filter(({ in1998Command }) => !in1998Command),
  };
  // A source that gives no weight means the default. A PDF or a record just does not show it.
  const unweighted = paper.dialect.writer ? DEFAULT_WEIGHT : null;
  const choices = SCHEMES.flatMap((scheme) => declared(proper, scheme));
  const { title, abstract, keywords } = paper;
  return {
    id,
    class: paper.class,
    title,
    abstract,
    keywords,
    ...recordLabels(choices, unweighted),
  };
}

/** A concept that is chosen twice counts once. `unweighted` is the weight of one that states none. */
export function recordLabels(choices: readonly Choice[], unweighted: number | null = null): Labels {
  const distinct = [...new Map(choices.map((choice) => [choice.concept, choice])).values()];
  const inScheme = (scheme: AcmScheme): Choice[] =>
    distinct.filter(({ concept }) => concept.scheme === scheme);
  return {
    ccs2012: inScheme("ccs2012").map(({ concept, weight }) => ({
      id: concept.id,
      weight: weight ?? unweighted,
    })),
    ccs1998: inScheme("ccs1998").map(({ concept, descriptors = [] }) => ({
      id: concept.id,
      descriptors,
    })),
    generalTerms: inScheme("terms").map(({ concept }) => concept.id),
  };
}

/** Its URI is the record's id. Spans point into `cell`, the text of its labels, or are empty. */
export function fromRecord(record: PaperRecord, schemes: Schemes, cell = ""): Paper {
  const span = { uri: record.id, start: 0, end: cell.length };
  const written = (text: string): Written => {
    let start = cell.indexOf(text);
    // An id is the start of its descendants' ids.
    while (start >= 0 && /^\.\d/.test(cell.slice(start + text.length)))
      start = cell.indexOf(text, start + 1);
    return { text, span: start < 0 ? span : { ...span, start, end: start + text.length } };
  };
  const entry = (scheme: AcmScheme, text: string): Entry => {
    const [id, concept] = [written(text), schemes[scheme].get(text)];
    if (concept ?? /^(?:[A-Z]\.|\d)\S*$/.test(text))
      return { span: id.span, concept, id, labels: [], descriptors: [] };
    const labels = text.split(PATH_SEPARATOR).map((label) => written(label.trim()));
    return { span: id.span, concept: namedBy(schemes[scheme], labels)[0], labels, descriptors: [] };
  };
  const entries: Record<AcmScheme, Entry[]> = {
    ccs2012: record.ccs2012.map(({ id, weight }) => ({
      ...entry("ccs2012", id),
      ...(weight !== null && { weight: written(String(weight)) }),
    })),
    ccs1998: record.ccs1998.map(({ id, descriptors }) => ({
      ...entry("ccs1998", id),
      descriptors: descriptors.map(written),
    })),
    terms: record.generalTerms.map((term) => ({
      ...entry("terms", term),
      id: undefined,
      labels: [written(term)],
    })),
  };
  const scheme = entries.ccs1998.length > 0 && entries.ccs2012.length === 0 ? "ccs1998" : "ccs2012";
  return {
    uri: record.id,
    class: record.class ?? "record",
    isPaper: true,
    draft: false,
    title: record.title,
    abstract: record.abstract,
    keywords: record.keywords,
    headings: [],
    dialect: { scheme, accepts: SCHEMES, requires: [scheme], needsXml: false },
    declarations: SCHEMES.filter((it) => entries[it].length > 0).map((it) => ({
      scheme: it,
      form: "printed",
      span,
      entries: entries[it],
    })),
    defects: [],
    anchor: span,
    silenced: [],
    sources: new Map(cell ? [[record.id, cell]] : []),
    unread: [],
  };
}
