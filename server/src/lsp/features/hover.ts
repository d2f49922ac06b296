import { MarkupKind } from "vscode-languageserver";
import type { Feature } from "../feature.ts";
import { escaped } from "../render/markdown.ts";

export const hover: Feature = ({ connection, client, service, papers, sessions }) => {
  const kind = client.capabilities.textDocument?.hover?.contentFormat?.[0] ?? MarkupKind.PlainText;
  const render = ([heading, text]: readonly [string, string]): string =>
    kind === MarkupKind.Markdown
      ? `**${escaped(heading)}** ${escaped(text)}`
      : `${heading} ${text}`;
  connection.onHover(async ({ textDocument, position }) => {
    const open = await papers.find(textDocument.uri);
    if (!open) return null;
    const pointer = open.ranges.span(open.uri, { start: position, end: position });
    const found = service.describeAt(open, pointer, () => sessions.rankings(open));
    if (!found) return null;
    const value = found.paragraphs.map(render).join("\n\n");
    return { contents: { kind, value }, range: open.ranges.range(found.span) };
  });
  return { hoverProvider: true };
};
