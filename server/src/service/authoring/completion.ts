import { latexSlot } from "../../formats/latex/write/slot.ts";
import { markdownSlot } from "../../formats/markdown/slot.ts";
import type { Edit } from "../../paper/edit.ts";
import { touches } from "../../paper/files.ts";
import { RELEVANCE } from "../../paper/paper.ts";
import type { SourceFormat } from "../../formats/format.ts";
import { MARKDOWN } from "../../formats/markdown/format.ts";
import { companionEdits, type Slot } from "../../paper/slot.ts";
import { MEDIUM } from "../../rules/claims.ts";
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
  /** Absent for a weight or a descriptor. Its `edits` keep the XML in step. */
  readonly concept?: ConceptItem & { readonly probability: number; readonly edits: Edit[] };
}

/** What can be typed at an offset of one of the paper's files, best first. */
export function complete(
  host: Host,
  draft: Draft,
  { uri, offset, format }: { uri: string; offset: number; format: SourceFormat },
): { slot: Slot; items: Completion[] } | undefined {
  const source = draft.paper.sources.get(uri) ?? "";
  const slot =
    latexSlot(source, offset, draft.paper.dialect) ??
    (format === MARKDOWN ? markdownSlot(source, offset) : undefined);
  if (!slot) return undefined;
  return {
    slot,
    items: slot.kind === "concept" ? concepts(host, draft, uri, slot) : values(host, slot),
  };
}

function values({ models }: Host, { kind, code = "" }: Slot): Completion[] {
  const item = (label: string, detail?: string): Completion => ({ label, detail, text: label });
  if (kind === "weight") {
    return [...RELEVANCE].map(([weight, name]) => item(String(weight), `${name} relevance`));
  }
  const descriptors = models.schemes.ccs1998.get(code)?.descriptors ?? [];
  return descriptors.filter(({ retired }) => !retired).map(({ label }) => item(label));
}

function concepts(host: Host, draft: Draft, uri: string, slot: Slot): Completion[] {
  const { model, probabilityOf } = predict(host, draft, slot.scheme);
  const declaredElsewhere = ownClaims(host, draft)
    .filter(({ printed }) => printed && !touches(printed.span, { ...slot, uri }))
    .map(({ concept }) => concept);
  return findConcepts(model, probabilityOf, slot.typed, MOST_ITEMS)
    .filter(({ concept }) => !declaredElsewhere.includes(concept))
    .map((found) => {
      const { concept, descriptors = [] } = found;
      const choice = slot.scheme === "ccs2012" ? { concept, weight: slot.weight ?? MEDIUM } : found;
      const item = toItem(choice);
      const edits = companionEdits(draft.paper, uri, slot, choice);
      return {
        label: [item.label, ...descriptors].join(": "),
        detail: item.path.join(" → "),
        text: slot.write(choice),
        concept: { ...item, probability: probabilityOf(concept), edits },
      };
    });
}
