/** What an assistant's tools share: they name a paper by its path, and work on that one alone. */
import { InputError } from "../../input-error.ts";
import { draftOf, type Draft } from "../authoring/draft.ts";
import { NOT_A_PAPER, type PaperInput, type Target } from "../inputs/input.ts";
import { readOnePaper } from "../inputs/one-paper.ts";
import type { Host } from "../ports.ts";
import { folderOfInput } from "../settings/policy.ts";
import { settingsIn } from "../settings/settings.ts";

interface OpenedPaper {
  readonly input: PaperInput;
  readonly draft: Draft;
  /** What the user should know of how it was read. */
  readonly notes: readonly string[];
}

export async function draftAt(host: Host, target: Target): Promise<OpenedPaper> {
  const { input, skipped } = await readOnePaper(host, target);
  if (!input.paper.isPaper) throw new InputError(`${input.id}: ${NOT_A_PAPER}`);
  const settings = await settingsIn(host.files, folderOfInput(input));
  return { input, draft: draftOf(host, input, settings), notes: skipped.map((it) => it.skipped) };
}
