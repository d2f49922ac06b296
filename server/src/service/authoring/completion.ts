import type { SourceFormat } from "../../formats/format.ts";
import type { Edit } from "../../paper/edit.ts";
import { touches } from "../../paper/files.ts";
import { printedAt, xmlEditsFor } from "../../paper/keep-in-step.ts";
import { RELEVANCE } from "../../paper/paper.ts";
import type { Slot } from "../../paper/slot.ts";
import { choiceLike, MEDIUM } from "../../rules/claims.ts";
import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { ownClaims, toItem } from "./concepts.ts";
import { predict, type Draft } from "./draft.ts";
import { findConcepts } from "./find-concepts.ts";
import type { ConceptItem } from "./types.ts";

const MOST_ITEMS = 40;

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** What replaces the slot. */
  readonly text: string;
  /** Absent for a weight or a descriptor. */
  readonly concept?: ConceptItem & { readonly probability: number };
  /** The edits of the same file that keep the XML in step. Finding them reads the paper twice. */
  readonly xmlEdits: () => Promise<Edit[]>;
}

/** A slot in one of the paper's files. */
type Place = Slot & { readonly uri: string };

/** What can be typed at an offset of one of the paper's files, best first. */
export async function complete(
  host: Host,
  draft: Draft,
  { uri, offset, format }: { uri: string; offset: number; format: SourceFormat },
): Promise<{ slot: Slot; items: Completion[] } | undefined> {
  const { sources, dialect } = draft.paper;
  const slot = await format.slotAt?.(sources.get(uri) ?? "", offset, dialect);
  if (!slot) return undefined;
  const itemsOf = slot.kind === "concept" ? concepts : values;
  return { slot, items: itemsOf(host, draft, { ...slot, uri }) };
}

function writing(
  { paper, reread }: Draft,
  { uri, start, end, scheme }: Place,
  text: string,
  concept?: Concept,
): Pick<Completion, "text" | "xmlEdits"> {
  const xmlEdits = async (): Promise<Edit[]> =>
    scheme === "ccs2012" ? xmlEditsFor(paper, reread, { uri, start, end, text }, concept) : [];
  return { text, xmlEdits };
}

function values({ models }: Host, draft: Draft, slot: Place): Completion[] {
  const item = (label: string, detail?: string): Completion => ({
    label,
    detail,
    ...writing(draft, slot, label),
  });
  if (slot.kind === "weight") {
    return [...RELEVANCE].map(([weight, name]) => item(String(weight), `${name} relevance`));
  }
  const descriptors = models.schemes.ccs1998.get(slot.code ?? "")?.descriptors ?? [];
  return descriptors.filter(({ retired }) => !retired).map(({ label }) => item(label));
}

function concepts(host: Host, draft: Draft, slot: Place): Completion[] {
  const { model, probabilityOf } = predict(host, draft, slot.scheme);
  const declaredElsewhere = ownClaims(host, draft)
    .filter(({ printed }) => printed && !touches(printed.span, slot))
    .map(({ concept }) => concept);
  const retyped = printedAt(draft.paper, slot);
  return findConcepts(model, probabilityOf, slot.typed, MOST_ITEMS)
    .filter(({ concept }) => !declaredElsewhere.includes(concept))
    .map((found) => {
      const { concept } = found;
      // A code that is typed again keeps its descriptors.
      const described = retyped?.concept === concept ? choiceLike(retyped, concept) : found;
      const choice =
        slot.scheme === "ccs2012" ? { concept, weight: slot.weight ?? MEDIUM } : described;
      const item = toItem(choice);
      return {
        label: [item.label, ...(item.descriptors ?? [])].join(": "),
        detail: item.path.join(" → "),
        concept: { ...item, probability: probabilityOf(concept) },
        ...writing(draft, slot, slot.write(choice), concept),
      };
    });
}
