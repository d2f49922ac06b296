import { CompletionItemKind, type CompletionItem } from "vscode-languageserver";
import { percent } from "../../amounts.ts";
import { withErrors, type Feature } from "../feature.ts";

export const completion: Feature = (server) => {
  server.connection.onCompletion(
    withErrors(async ({ textDocument, position }) => {
      const open = await server.papers.find(textDocument.uri);
      if (!open) return null;
      const { uri, format, ranges } = open;
      const offset = ranges.span(uri, { start: position, end: position }).start;
      const found = server.service.complete(open, { uri, offset, format });
      if (!found) return null;

      const { start, end, typed, kind } = found.slot;
      const items = found.items.map(({ label, detail, text, concept }, place): CompletionItem => ({
        label,
        detail,
        kind: concept ? CompletionItemKind.EnumMember : CompletionItemKind.Value,
        textEdit: ranges.textEdit({ uri, start, end, text }),
        sortText: String(place).padStart(3, "0"),
        ...(concept && {
          labelDetails: {
            detail: concept.probability >= 0.01 ? ` ${percent(concept.probability)}` : undefined,
            description: concept.path.at(-1),
          },
          documentation: concept.note && `${concept.note} (model-written)`,
          // The client's own filter would drop a match by synonym or by meaning.
          filterText: typed,
          // The protocol lets an item edit its own document only. Elsewhere, xml-mismatch has the fix.
          additionalTextEdits: concept.edits
            .filter((edit) => edit.uri === uri)
            .map((edit) => ranges.textEdit(edit)),
        }),
      }));
      return { items, isIncomplete: kind === "concept" };
    }),
  );
  return { completionProvider: { triggerCharacters: ["{", "[", "~", ";", ",", "→"] } };
};
