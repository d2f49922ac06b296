import { MessageType, type Command, type Location } from "vscode-languageserver";
import { InputError } from "../../input-error.ts";
import type { Edit } from "../../paper/edit.ts";
import { baseName } from "../../paper/uri.ts";
import type { ConceptEdit } from "../../service/authoring/declare.ts";
import { withErrors, type Feature } from "../feature.ts";
import { Commands, type ConceptRef } from "../protocol.ts";
import { showXml } from "../render/show-xml.ts";
import type { OpenPaper } from "../workspace/papers.ts";

type Handler = (open: OpenPaper, argument: never) => unknown;

export function commandFor(
  open: OpenPaper,
  title: string,
  command: string,
  argument?: readonly ConceptRef[] | Location | string,
): Command {
  return { title, command, arguments: argument ? [open.uri, argument] : [open.uri] };
}

/** Where edits start in another file than the one that the user is in, if they touch one. */
export function placeElsewhere(open: OpenPaper, edits: readonly Edit[]): Location | undefined {
  const [first] = edits.filter(({ uri }) => uri !== open.uri).sort((a, b) => a.start - b.start);
  return first && open.ranges.location({ ...first, end: first.start });
}

export const commands: Feature = ({ connection, client, service, sessions, queue }) => {
  const editing =
    (change: (open: OpenPaper, argument: never) => Promise<ConceptEdit>): Handler =>
    async (open, argument) => {
      if (!open.paper.isPaper) throw new InputError(`${baseName(open.uri)} is not a paper.`);
      const { edits } = await change(open, argument);
      if (edits.length === 0) return;
      const place = placeElsewhere(open, edits);
      await queue.apply(open, edits);
      if (place) await client.reveal(place);
    };
  const handlers = new Map<string, Handler>([
    [Commands.declare, editing(service.declareConcepts)],
    [Commands.change, editing(service.changeConcepts)],
    [Commands.add, editing(service.addConcepts)],
    [Commands.remove, editing(service.removeConcepts)],
    [Commands.insertRecommended, editing(service.insertRecommended)],
    [Commands.dismiss, service.dismissConcepts],
    [Commands.keep, service.keepConcepts],
    [Commands.forget, service.forgetChoices],
    [Commands.reveal, (_, place: Location) => client.reveal(place)],
    [
      Commands.explain,
      (_, reason: string) => {
        client.tell(reason, MessageType.Warning);
      },
    ],
    [Commands.copyXml, (open) => showXml(client, service.declaredXml(open))],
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
