/** The ticked concepts. They follow the paper until the user changes them, and from then on they stay. */
import { computed, signal } from "@preact/signals";
import { RELEVANCE } from "../../../server/src/paper/paper.ts";
import { MEDIUM } from "../../../server/src/rules/claims.ts";
import type { SelectionFix } from "../../../server/src/service/authoring/selection.ts";
import type { ConceptItem } from "../../../server/src/service/authoring/types.ts";
import { ask } from "../host/workers.ts";
import { fileId, subject } from "./input.ts";
import { paper, scheme } from "./paper.ts";
import { query } from "./query.ts";

type Concepts = readonly ConceptItem[];
type ByScheme = Partial<Record<typeof scheme.value, Concepts>>;

const chosen = signal<ByScheme>({});
/** What the user had chosen before a reset, or for the previous file. */
const earlier = signal<ByScheme>({});

export const selection = computed(
  () => chosen.value[scheme.value] ?? paper.value.value?.selection ?? [],
);
export const isChanged = computed(() => scheme.value in chosen.value);
export const canRestore = computed(() => !isChanged.value && !!earlier.value[scheme.value]?.length);

/** A concept from the tree has no weight, and one from a paper may have a wrong one. */
const weighted = (concept: ConceptItem): ConceptItem =>
  concept.scheme === "ccs2012" && !RELEVANCE.has(concept.weight ?? 0)
    ? { ...concept, weight: MEDIUM }
    : concept;

function select(concepts: Concepts): void {
  chosen.value = { ...chosen.value, [scheme.value]: concepts.map(weighted) };
}

export function reset(): void {
  earlier.value = { ...earlier.peek(), ...chosen.peek() };
  chosen.value = {};
}

/** Ticks these in place of all but the General Terms. */
export function replace(concepts: Concepts): void {
  select([...concepts, ...selection.value.filter((it) => it.scheme === "terms")]);
}

export function restore(): void {
  select(earlier.value[scheme.value] ?? []);
}

// Another file is another paper, which must not get these concepts unasked.
fileId.subscribe(reset);

export const isSelected = (id: string): boolean => selection.value.some((it) => it.id === id);

export function toggle(concept: ConceptItem): void {
  const others = selection.value.filter(({ id }) => id !== concept.id);
  select(isSelected(concept.id) ? others : [...others, concept]);
}

export function update(concept: ConceptItem): void {
  select(selection.value.map((it) => (it.id === concept.id ? concept : it)));
}

export function swap(a: ConceptItem, b: ConceptItem): void {
  select(selection.value.map((it) => (it === a ? b : it === b ? a : it)));
}

export const isApplied = ({ add, remove }: SelectionFix): boolean =>
  add
    .map(weighted)
    .every(({ id, weight }) =>
      selection.value.some((it) => it.id === id && it.weight === weight),
    ) && !remove.some(isSelected);

export function apply({ add, remove }: SelectionFix): void {
  const kept = selection.value.filter(({ id }) => !remove.includes(id));
  const updated = kept.map((it) => add.find(({ id }) => id === it.id) ?? it);
  select([...updated, ...add.filter(({ id }) => !isSelected(id))]);
}

export const forms = query((signal) => {
  const [about, concepts] = [subject.value, selection.value];
  return concepts.length > 0 ? ask((api) => api.forms(about, concepts), { signal }) : undefined;
});
