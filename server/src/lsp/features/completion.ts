import { LRUCache } from "lru-cache";
import { CompletionItemKind, type CompletionItem } from "vscode-languageserver";
import { percent } from "../../amounts.ts";
import type { Slot } from "../../paper/slot.ts";
import type { Completion } from "../../service/authoring/completion.ts";
import { withErrors, type Feature } from "../feature.ts";
import type { OpenPaper } from "../workspace/papers.ts";

/**
 * What opens a slot, and every sign within a label or a code. At any other sign that ends a word,
 * VS Code filters the old list instead of asking again, and so closes it.
 */
const TRIGGERS = "{[;,~→> .-/():]*";

/** Each key asks for a new list, and a fast typist accepts from one that is a few keys old. */
const KEPT_LISTS = 16;

/** The XML's edits are guarded, which is slow. So a client that can resolve an item gets most of them then. */
export const completion: Feature = ({ connection, client, service, papers }) => {
  const { resolveSupport } = client.capabilities.textDocument?.completion?.completionItem ?? {};
  const resolves = resolveSupport?.properties.includes("additionalTextEdits");
  /** By the list's id. The client may write an item before it resolves it, so the paper is not read again. */
  const resolversOf = new LRUCache<number, (() => Promise<CompletionItem>)[]>({ max: KEPT_LISTS });
  let lists = 0;

  connection.onCompletion(
    withErrors(async ({ textDocument, position }) => {
      const open = await papers.find(textDocument.uri);
      if (!open) return null;
      const { uri, format, ranges } = open;
      const offset = ranges.span(uri, { start: position, end: position }).start;
      const found = await service.complete(open, { uri, offset, format });
      if (!found) return null;

      const { slot } = found;
      const id = ++lists;
      const items = found.items.map((one, index) => ({
        ...toItem(open, slot, one),
        sortText: String(index).padStart(3, "0"),
        data: { id, index },
      }));
      const resolvers = found.items.map(({ xmlEdits }, index) => async () => ({
        ...(items[index] as CompletionItem),
        additionalTextEdits: (await xmlEdits()).map((edit) => ranges.textEdit(edit)),
      }));
      resolversOf.set(id, resolvers);
      // VS Code drops a resolve that is under way at Enter, so what a quick Enter takes is complete.
      const complete = resolves && slot.kind === "concept" ? 1 : items.length;
      const resolved = await Promise.all(resolvers.slice(0, complete).map((resolve) => resolve()));
      return {
        items: [...resolved, ...items.slice(complete)],
        isIncomplete: slot.kind === "concept",
      };
    }),
  );
  connection.onCompletionResolve(
    withErrors((item) => {
      if (item.additionalTextEdits) return item;
      const { id = 0, index = -1 } = (item.data ?? {}) as { id?: number; index?: number };
      return resolversOf.get(id)?.[index]?.() ?? item;
    }),
  );
  return { completionProvider: { triggerCharacters: TRIGGERS.split(""), resolveProvider: true } };
};

function toItem(
  { uri, ranges }: OpenPaper,
  { start, end, typed }: Slot,
  { label, detail, text, concept }: Completion,
): CompletionItem {
  return {
    label,
    detail,
    kind: concept ? CompletionItemKind.EnumMember : CompletionItemKind.Value,
    textEdit: ranges.textEdit({ uri, start, end, text }),
    ...(concept && {
      // The client's own filter would drop a match by synonym or by meaning.
      filterText: typed,
      labelDetails: {
        detail: concept.probability >= 0.01 ? ` ${percent(concept.probability)}` : undefined,
        description: concept.path.at(-1),
      },
      documentation: concept.note && `${concept.note} (model-written)`,
    }),
  };
}
