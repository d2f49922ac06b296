import type { LanguageClient } from "vscode-languageclient/node";
import {
  Commands,
  Requests,
  type ConceptChange,
  type ConceptItem,
} from "../../../server/src/lsp/protocol.ts";
import { editPaper } from "../edit-paper.ts";
import { keyOf } from "../wording.ts";
import { Picker, type PickerButton } from "./picker.ts";

/** The list opens with the button `pressed` already at work. */
export async function chooseConcepts(
  server: LanguageClient,
  uri: string,
  buttons: readonly PickerButton[] = [],
  pressed?: PickerButton,
): Promise<void> {
  const overview = await server.sendRequest(Requests.overview, { uri });
  if (!overview) return;
  const search = (query: string): Promise<readonly ConceptItem[]> =>
    server.sendRequest(Requests.search, { uri, query });
  const ticked = await new Picker(overview, search, buttons).pick(pressed);
  if (ticked) await editPaper(uri, Commands.change, changeOf(overview.declared, ticked));
}

/** Only what the user changed in the list, since the paper may have changed while it was open. */
function changeOf(declared: readonly ConceptItem[], ticked: readonly ConceptItem[]): ConceptChange {
  const find = (list: readonly ConceptItem[], concept: ConceptItem): ConceptItem | undefined =>
    list.find((other) => keyOf(other) === keyOf(concept));
  return {
    set: ticked.filter((concept) => {
      const before = find(declared, concept);
      return !before || before.weight !== concept.weight;
    }),
    remove: declared.filter((concept) => !find(ticked, concept)),
  };
}
