import type { Command } from "vscode-languageserver";
import { InputError } from "../../input-error.ts";
import { fromChosen, ownChoices, toChosen, without } from "../concepts.ts";
import { declaring } from "../declaring.ts";
import { answering, type Feature, type Server } from "../feature.ts";
import { judge, learnFromEdit } from "../judgements.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { Commands, type Chosen } from "../protocol.ts";
import { overviewOf } from "./overview.ts";
import { showXml } from "./xml.ts";

type Handler = (server: Server, open: OpenPaper, chosen: Chosen[]) => unknown;

const declaredIn = ({ paper }: OpenPaper): Chosen[] => ownChoices(paper).map(toChosen);

export function commandFor(
  open: OpenPaper,
  title: string,
  command: string,
  chosen?: Chosen[],
): Command {
  return { title, command, arguments: chosen ? [open.uri, chosen] : [open.uri] };
}

/** For an edit that the client applies itself, of which the server would not hear otherwise. */
export function learnAfterEdit(open: OpenPaper): Command {
  return commandFor(open, "Learn from this choice", Commands.learn, declaredIn(open));
}

async function insertRecommended(server: Server, open: OpenPaper): Promise<void> {
  const { paper } = open;
  if (ownChoices(paper).some(({ concept }) => concept.scheme === paper.dialect.scheme)) {
    throw new InputError("The paper already declares concepts.");
  }
  const { suggested, abstention } = overviewOf(server, open);
  const recommended = suggested.filter((concept) => concept.recommended);
  if (recommended.length === 0) throw new InputError(abstention ?? "Nothing is recommended.");
  await add(server, open, recommended);
}

async function declare(server: Server, open: OpenPaper, chosen: readonly Chosen[]): Promise<void> {
  const edits = declaring(open.paper, chosen.map(fromChosen));
  if (edits.length === 0) return;
  const edit = open.ranges.workspaceEdit(edits);
  const { applied } = await server.connection.workspace.applyEdit({
    label: "Change CCS concepts",
    edit,
  });
  if (!applied) throw new InputError("The editor refused the edit. Is the file read-only?");
  learnFromEdit(server.host.feedback, open, declaredIn(open), chosen);
}

function add(server: Server, open: OpenPaper, chosen: readonly Chosen[]): Promise<void> {
  return declare(server, open, [...declaredIn(open), ...without(chosen, declaredIn(open))]);
}

const HANDLERS: Record<string, Handler> = {
  [Commands.declare]: declare,
  [Commands.add]: add,
  [Commands.remove]: (server, open, chosen) =>
    declare(server, open, without(declaredIn(open), chosen)),
  [Commands.insertRecommended]: insertRecommended,
  [Commands.dismiss]: (server, open, chosen) => {
    judge(server.host.feedback, open, "rejected", chosen);
  },
  [Commands.keep]: (server, open, chosen) => {
    judge(server.host.feedback, open, "accepted", chosen);
  },
  [Commands.learn]: (server, open, before) => {
    learnFromEdit(server.host.feedback, open, before, declaredIn(open));
  },
  [Commands.copyXml]: showXml,
};

export const commands: Feature = (server) => {
  server.connection.onExecuteCommand(
    answering(async ({ command, arguments: args = [] }) => {
      const [uri, chosen = []] = args as [unknown, Chosen[]?];
      const handle = Object.hasOwn(HANDLERS, command) ? HANDLERS[command] : undefined;
      if (!handle || typeof uri !== "string") {
        throw new InputError(`${command} is not a command that takes a document's URI.`);
      }
      await handle(server, await server.papers.read(uri), chosen);
      server.opinions.reconsider();
      return null;
    }),
  );
  const ours = Object.keys(HANDLERS).filter((command) => !server.client.carriesOut(command));
  return { executeCommandProvider: { commands: ours } };
};
