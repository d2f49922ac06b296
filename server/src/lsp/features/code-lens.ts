import { CodeLensRefreshRequest, type Command } from "vscode-languageserver";
import type { Feature, Server } from "../feature.ts";
import { Commands } from "../protocol.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { commandFor } from "./commands.ts";

export const codeLens: Feature = (server) => {
  const { connection, client, service, papers, sessions } = server;
  connection.onCodeLens(async ({ textDocument }) => {
    const open = await papers.find(textDocument.uri);
    if (!open?.settings.codeLens) return [];
    const { declarations, anchor } = open.paper;
    // A paper that needs no concepts gets no lens.
    if (declarations.length === 0 && service.findings(open).length === 0) return [];
    const span = declarations[0]?.span ?? anchor;
    if (span.uri !== open.uri) return [];
    const range = open.ranges.range({ ...span, end: span.start });
    return commandsOf(server, open).map((command) => ({ range, command }));
  });
  sessions.onDidChange(() => {
    if (!client.capabilities.workspace?.codeLens?.refreshSupport) return;
    client.inBackground(connection.sendRequest(CodeLensRefreshRequest.type));
  });
  return { codeLensProvider: {} };
};

function commandsOf({ client, service, sessions }: Server, open: OpenPaper): Command[] {
  const { declared, suggested, abstention } = service.overview(open, sessions.cachedRankings(open));
  const recommended = suggested.filter((concept) => concept.recommended);
  const hasPicker = client.handles(Commands.choose);
  const commands = hasPicker ? [commandFor(open, "Choose CCS concepts…", Commands.choose)] : [];
  if (declared.some(({ scheme }) => scheme === "ccs2012")) {
    commands.push(commandFor(open, "Copy XML", Commands.copyXml));
  }
  const best = recommended.find(({ scheme }) => scheme !== "terms");
  if (declared.every(({ scheme }) => scheme === "terms") && !abstention) {
    const labels = recommended.map(({ label }) => label).join("; ") || "the recommended concepts";
    commands.push(commandFor(open, `Insert ${labels}`, Commands.insertRecommended));
  } else if (best && !hasPicker) {
    commands.push(commandFor(open, `Add ${best.label}`, Commands.add, [best]));
  }
  return commands;
}
