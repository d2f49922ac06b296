import { CompletionItemKind, type CompletionItem } from "vscode-languageserver";
import { percent } from "../../amounts.ts";
import { schemes } from "../../node/shipped.ts";
import { latexSlot } from "../../formats/latex/write/slot.ts";
import { markdownSlot } from "../../formats/markdown/slot.ts";
import { RELEVANCE } from "../../paper/paper.ts";
import { companionEdits, type Slot } from "../../paper/slot.ts";
import { lineage } from "../../taxonomy/taxonomy.ts";
import { labelOf, MEDIUM, ownClaims } from "../concepts.ts";
import { answering, type Feature, type Server } from "../feature.ts";
import { findConcepts } from "../find-concepts.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { touches } from "../workspace/ranges.ts";
import { learnAfterEdit } from "./commands.ts";

const MOST_ITEMS = 40;

/** An item, and the text that it puts in the slot. */
type Offer = CompletionItem & { readonly text: string };

export const completion: Feature = (server) => {
  server.connection.onCompletion(
    answering(async ({ textDocument, position }) => {
      const open = await server.papers.find(textDocument.uri);
      if (!open) return null;
      const { uri, paper, ranges } = open;
      const source = paper.sources.get(uri) ?? "";
      const cursor = ranges.span(uri, { start: position, end: position }).start;
      const slot =
        latexSlot(source, cursor, paper.dialect) ??
        (open.format === "markdown" ? markdownSlot(source, cursor) : undefined);
      if (!slot) return null;

      const ranked = slot.kind === "concept";
      const offers = ranked ? concepts(server, open, slot) : plainOffers(slot);
      const items = offers.map(({ text, ...item }, place) => ({
        ...item,
        textEdit: ranges.textEdit({ uri, start: slot.start, end: slot.end, text }),
        sortText: String(place).padStart(3, "0"),
        // The client's own filter would drop a match by synonym or by meaning.
        filterText: ranked ? slot.typed : undefined,
      }));
      return { items, isIncomplete: ranked };
    }),
  );
  return { completionProvider: { triggerCharacters: ["{", "[", "~", ";", ",", "→"] } };
};

function plainOffers({ kind, code = "" }: Slot): Offer[] {
  const offer = (label: string, detail?: string): Offer => ({
    label,
    detail,
    text: label,
    kind: CompletionItemKind.Value,
  });
  if (kind === "weight") {
    return [...RELEVANCE].map(([weight, name]) => offer(String(weight), `${name} relevance`));
  }
  const descriptors = schemes.ccs1998.get(code)?.descriptors ?? [];
  return descriptors.filter(({ retired }) => !retired).map(({ label }) => offer(label));
}

function concepts({ opinions }: Server, open: OpenPaper, slot: Slot): Offer[] {
  const { uri, paper, ranges } = open;
  const likelihood = opinions.likelihood(open, slot.scheme);
  const declaredElsewhere = ownClaims(paper)
    .filter(({ printed }) => printed && !touches(printed.span, { ...slot, uri }))
    .map(({ concept }) => concept);
  const command = learnAfterEdit(open);
  return findConcepts(opinions.model(open, slot.scheme), likelihood, slot.typed, MOST_ITEMS)
    .filter(({ concept }) => !declaredElsewhere.includes(concept))
    .map((found) => {
      const { concept, descriptors = [] } = found;
      const choice = slot.scheme === "ccs2012" ? { concept, weight: slot.weight ?? MEDIUM } : found;
      const path = lineage(concept).slice(0, -1).map(labelOf);
      const probability = likelihood(concept);
      return {
        label: [labelOf(concept), ...descriptors].join(": "),
        labelDetails: {
          detail: probability >= 0.01 ? ` ${percent(probability)}` : undefined,
          description: path.at(-1),
        },
        kind: CompletionItemKind.EnumMember,
        detail: path.join(" → "),
        documentation: concept.note && `${concept.note} (model-written)`,
        text: slot.write(choice),
        // The protocol lets an item edit its own document only. Elsewhere, xml-mismatch has the fix.
        additionalTextEdits: companionEdits(paper, uri, slot, choice)
          .filter((edit) => edit.uri === uri)
          .map((edit) => ranges.textEdit(edit)),
        command,
      };
    });
}
