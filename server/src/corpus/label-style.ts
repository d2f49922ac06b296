/** Where and how a file writes its labels, so that new ones look like the old. */
import { pathOf } from "../formats/prose/paths.ts";
import { memoizeWeakly } from "../memoize.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import { lineage, type Concept, type Scheme, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Column } from "./columns.ts";
import type { Field } from "./fields.ts";
import { readLabels, type Label } from "./labels.ts";
import { itemsOf } from "./values.ts";
import { isMarkup } from "./written.ts";

export interface LabelStyle {
  /** It may be one that the file does not have yet. */
  readonly column: Column;
  /** What stands between two labels in a cell. */
  readonly separator: string;
  readonly nameOf: (concept: Concept) => string;
}

const OWN_FIELDS = {
  ccs2012: "ccs2012",
  ccs1998: "ccs1998",
  terms: "generalTerms",
  custom: "labels",
} satisfies Record<Scheme, Field>;

const DSPACE_COLUMN = "dc.subject.classification";
const ARROW = / ?(?:→|->|>|~) ?/;
/** What would end a label or a BibTeX value, or start a spreadsheet's formula. */
const UNSAFE = /[;|•{}\\$"\t\r\n]|(?:^|,)\s*[=+@-]/;

function firstLabel({ samples }: Column, taxonomy: Taxonomy): Label | undefined {
  return readLabels(samples.flat().flatMap(itemsOf), taxonomy).find(({ concept }) => concept);
}

/** The column that holds labels of this taxonomy already, or else an empty one that is meant to. */
function columnFor(columns: readonly Column[], taxonomy: Taxonomy): Column {
  const field = OWN_FIELDS[taxonomy.scheme];
  const candidates = [field, "ccs", "labels"].flatMap((wanted) =>
    // In Zotero's export, "Code" is a statute's.
    columns.filter((it) => it.field === wanted && (it.name !== "Code" || it.samples.length > 0)),
  );
  const isDSpace = columns.some(({ name }) => name.startsWith("dc."));
  const name = isDSpace ? DSPACE_COLUMN : field;
  return (
    candidates.find((column) => firstLabel(column, taxonomy)) ??
    candidates.find(({ samples }) => samples.length === 0) ??
    candidates.find((column) => labelKey(column.name) === labelKey(name)) ?? {
      name,
      field,
      samples: [],
      filled: new Set(),
    }
  );
}

/** A concept's names, with the one that is most like `model` first. */
function namesOf(concept: Concept, taxonomy: Taxonomy, model: Label | undefined): string[] {
  const { id, key, label, scheme } = concept;
  const arrow = ARROW.exec(model?.written ?? "")?.[0];
  const steps = scheme === "custom" ? lineage(concept).map((it) => it.label) : pathOf(concept);
  const usesIds = scheme === "ccs1998" || !!model?.written.startsWith(model.concept?.id ?? "");
  const usesLeaves = !!model && !arrow && taxonomy.paths(key).length === 1;
  return [...(usesIds ? [id] : []), ...(usesLeaves ? [label] : []), steps.join(arrow ?? " > "), id];
}

export function labelStyle(columns: readonly Column[], taxonomy: Taxonomy): LabelStyle {
  const column = columnFor(columns, taxonomy);
  const cells = column.samples.filter((sample) => typeof sample === "string").join("\n");
  const model = isMarkup(cells) ? undefined : firstLabel(column, taxonomy);
  const readsBack = (name: string, concept: Concept): boolean =>
    !UNSAFE.test(name) && readLabels([name], taxonomy)[0]?.concept === concept;
  return {
    column,
    separator: column.name.startsWith("dc.") ? "||" : (/ ?(?:\|\|?|;) ?/.exec(cells)?.[0] ?? "; "),
    nameOf: memoizeWeakly(
      (concept: Concept) =>
        namesOf(concept, taxonomy, model).find((name) => readsBack(name, concept)) ??
        `'${concept.id}`,
    ),
  };
}
