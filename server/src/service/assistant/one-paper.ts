/** What an assistant's tools share: they name a paper by its path, and work on that one alone. */
import { InputError } from "../../input-error.ts";
import { draftOf, type Draft } from "../authoring/draft.ts";
import { NOT_A_PAPER, type PaperInput, type Target } from "../inputs/input.ts";
import { readInputs } from "../inputs/run.ts";
import type { Host } from "../ports.ts";
import { folderOfInput } from "../settings/policy.ts";
import { settingsIn } from "../settings/settings.ts";

export interface OnePaper {
  readonly input: PaperInput;
  readonly draft: Draft;
  /** What the user should know of how it was read. */
  readonly notes: readonly string[];
}

/** Throws an `InputError` unless the file or folder holds exactly one paper. */
export async function readOnePaper(host: Host, target: Target): Promise<OnePaper> {
  let input: PaperInput | undefined;
  const notes: string[] = [];
  for await (const found of readInputs(host, [target])) {
    if ("skipped" in found) notes.push(found.skipped);
    else if ("record" in found) throw new InputError(`${target.name} is a corpus, not one paper.`);
    else if (input) throw new InputError(`${target.name} holds several papers. Name one of them.`);
    else input = found;
  }
  if (!input) throw new InputError(notes[0] ?? `There are no papers in ${target.name}.`);
  if (!input.paper.isPaper) throw new InputError(`${input.id}: ${NOT_A_PAPER}`);
  const settings = await settingsIn(host.files, folderOfInput(input));
  return { input, draft: draftOf(host, input, settings), notes };
}
