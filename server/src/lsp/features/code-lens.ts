import { CodeLensRefreshRequest, type Command } from "vscode-languageserver";
import { schemes } from "../../node/shipped.ts";
import { labelOf, ownClaims } from "../concepts.ts";
import type { Feature, Server } from "../feature.ts";
import { findingsOf } from "../render/diagnostic.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { Commands } from "../protocol.ts";
import { commandFor } from "./commands.ts";

export const codeLens: Feature = (server) => {
  const { connection, client, papers, opinions } = server;
  connection.onCodeLens(async ({ textDocument }) => {
    const open = await papers.find(textDocument.uri);
    if (!open?.settings.codeLens) return [];
    const { declarations, anchor } = open.paper;
    // Where nothing is due, concepts are inserted only on request.
    if (declarations.length === 0 && findingsOf(open).length === 0) return [];
    const span = declarations[0]?.span ?? anchor;
    if (span.uri !== open.uri) return [];
    const range = open.ranges.range({ ...span, end: span.start });
    return commandsOf(server, open).map((command) => ({ range, command }));
  });

  const refresh = (): void => {
    if (!client.capabilities.workspace?.codeLens?.refreshSupport) return;
    client.inBackground(connection.sendRequest(CodeLensRefreshRequest.type));
  };
  opinions.onDidChange(refresh);
  papers.onDidInvalidate(refresh);
  return { codeLensProvider: {} };
};

function commandsOf({ client, opinions }: Server, open: OpenPaper): Command[] {
  const { scheme } = open.paper.dialect;
  const own = ownClaims(open.paper);
  const commands: Command[] = [];
  if (client.carriesOut(Commands.choose)) {
    commands.push(commandFor(open, "Choose CCS concepts…", Commands.choose));
  }
  if (own.some((claim) => claim.scheme === "ccs2012")) {
    commands.push(commandFor(open, "Copy XML", Commands.copyXml));
  }
  const ranking = opinions.known(open)[scheme];
  if (!own.some((claim) => claim.scheme !== "terms") && !ranking?.abstention) {
    const labels = (ranking?.suggestions ?? [])
      .flatMap(({ id, recommended }) => (recommended ? (schemes[scheme].get(id) ?? []) : []))
      .map(labelOf);
    const title = `Insert ${labels.join("; ") || "the recommended concepts"}`;
    commands.push(commandFor(open, title, Commands.insertRecommended));
  } else if (!client.carriesOut(Commands.choose)) {
    // With no picker, the lens itself offers the best concept that the paper lacks.
    const lacking = ranking?.suggestions.find(
      ({ id, recommended }) => recommended && !own.some(({ concept }) => concept.id === id),
    );
    if (lacking) {
      const { id, weight, descriptors, label } = lacking;
      commands.push(
        commandFor(open, `Add ${label}`, Commands.add, [{ scheme, id, weight, descriptors }]),
      );
    }
  }
  return commands;
}
