import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { entriesOf } from "./declared.ts";
import { holds, type Edit } from "./edit.ts";
import type { Choice, Entry, Paper } from "./paper.ts";

/** What is being typed at the cursor, and how a completion finishes it. */
export interface Slot {
  /** A weight or a descriptor is completed with its own text; a concept with `write`. */
  readonly kind: "concept" | "weight" | "descriptor";
  readonly scheme: AcmScheme;
  /** What a completion replaces. It lies on the cursor's line, and holds the cursor. */
  readonly start: number;
  readonly end: number;
  /** From `start` to the cursor. */
  readonly typed: string;
  /** For a descriptor, the 1998 code that it belongs to, as written. */
  readonly code?: string;
  /** For a 2012 concept, the weight that its entry already has. */
  readonly weight?: number;
  write(choice: Choice): string;
}

/** The edits that keep the paper's XML in step when a concept is completed in a slot of `uri`. */
export function companionEdits(paper: Paper, uri: string, slot: Slot, choice: Choice): Edit[] {
  const blocks = paper.declarations.filter(({ form }) => form === "xml");
  if (blocks.length === 0 || slot.scheme !== "ccs2012") return [];
  const inXml = blocks.flatMap(({ entries }) => entries);
  const printed = entriesOf(paper.declarations, "ccs2012", "printed");
  const typing = printed.find(({ span }) =>
    holds(span, { uri, start: slot.start, end: slot.start }),
  );
  // An XML entry that nothing else prints is what the label being retyped used to say.
  const isUnprinted = ({ concept }: Entry): boolean =>
    !printed.some((entry) => entry !== typing && entry.concept === concept);
  const remove = inXml.find(({ concept }) => concept === choice.concept) ?? inXml.find(isUnprinted);
  const add = { ...choice, ...(slot.weight !== undefined && { weight: slot.weight }) };
  const edits = paper.dialect.writer?.revise([{ add, ...(remove && { remove }) }]) ?? [];
  return edits.filter((edit) => blocks.some(({ span }) => holds(span, edit)));
}
