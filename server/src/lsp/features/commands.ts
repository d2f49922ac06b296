import { MessageType, type Command } from "vscode-languageserver";
import { InputError } from "../../input-error.ts";
import type { ConceptEdit } from "../../service/authoring/declare.ts";
import { withErrors, type Feature, type Server } from "../feature.ts";
import { Commands, type ConceptRef } from "../protocol.ts";
import { showXml } from "../render/show-xml.ts";
import type { OpenPaper } from "../workspace/papers.ts";

type Handler = (open: OpenPaper, argument: never) => unknown;

export function commandFor(
  open: OpenPaper,
  title: string,
  command: string,
  concepts?: readonly ConceptRef[],
): Command {
  return { title, command, arguments: concepts ? [open.uri, concepts] : [open.uri] };
}

/** Tells the server about an edit that the client applies itself. */
export function learnAfterEdit({ service }: Server, open: OpenPaper): Command {
  return commandFor(open, "Learn from this choice", Commands.learn, service.declaredConcepts(open));
}

export const commands: Feature = ({ connection, client, service, sessions, queue }) => {
  const editing =
    (change: (open: OpenPaper, concepts: ConceptRef[]) => Promise<ConceptEdit>): Handler =>
    async (open, concepts: ConceptRef[]) => {
      const { edits, before, after } = await change(open, concepts);
      if (edits.length === 0) return;
      await queue.apply(open, edits);
      service.recordEdit(open, before, after);
    };
  const handlers = new Map<string, Handler>([
    [Commands.declare, editing(service.declareConcepts)],
    [Commands.add, editing(service.addConcepts)],
    [Commands.remove, editing(service.removeConcepts)],
    [Commands.insertRecommended, editing(service.insertRecommended)],
    [Commands.dismiss, service.dismissConcepts],
    [Commands.keep, service.keepConcepts],
    [Commands.learn, service.recordEdit],
    [
      Commands.explain,
      (_, reason: string) => {
        client.tell(reason, MessageType.Warning);
      },
    ],
    [Commands.copyXml, (open) => showXml(client, service.declaredForms(open).xml)],
  ]);

  connection.onExecuteCommand(
    withErrors(async ({ command, arguments: args = [] }) => {
      const [uri, argument = []] = args as unknown[];
      const handle = handlers.get(command);
      if (!handle || typeof uri !== "string") {
        throw new InputError(`${command} is not a command that takes a document's URI.`);
      }
      await queue.run(uri, (open) => handle(open, argument as never));
      sessions.invalidate();
      return null;
    }),
  );
  const ours = [...handlers.keys()].filter((command) => !client.handles(command));
  return { executeCommandProvider: { commands: ours } };
};
