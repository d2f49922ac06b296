import { InputError } from "../../input-error.ts";
import type { Host } from "../ports.ts";
import type { PaperInput, Skipped, Target } from "./input.ts";
import { readInputs } from "./run.ts";

export interface OnePaper {
  readonly input: PaperInput;
  /** What was not read on the way. */
  readonly skipped: readonly Skipped[];
}

/** Throws an `InputError` unless the file or folder holds exactly one paper. */
export async function readOnePaper(host: Host, target: Target): Promise<OnePaper> {
  const { name } = target;
  let input: PaperInput | undefined;
  const skipped: Skipped[] = [];
  for await (const found of readInputs(host, [target])) {
    if ("skipped" in found) skipped.push(found);
    else if ("record" in found) throw new InputError(`${name} is a corpus file. Name one paper.`);
    else if (!input) input = found;
    else
      throw new InputError(
        `${name} has several papers, such as ${input.id} and ${found.id}. Name one.`,
      );
  }
  if (input) return { input, skipped };
  const cause = skipped.find(({ minor }) => !minor) ?? skipped[0];
  throw new InputError(cause?.skipped ?? `There are no papers in ${name}.`);
}
