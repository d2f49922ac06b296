/** What `fix`, `add` and `remove` share: writing one paper's edits, and saying what was done. */
import { counted } from "../amounts.ts";
import { isProblem } from "../rules/finding.ts";
import { UnresolvedName } from "../service/authoring/concept-names.ts";
import { STANDARD_INPUT } from "../service/files/locations.ts";
import type { Revision } from "../service/files/save.ts";
import { decodeText } from "../service/files/text.ts";
import type { Repair, Request } from "../service/fix.ts";
import type { PaperInput, Target } from "../service/inputs/input.ts";
import type { LabelledCorpus } from "../service/label-corpus.ts";
import type { Service } from "../service/service.ts";
import { instructions } from "./by-hand.ts";
import { reportSkipped } from "./results.ts";
import { openService } from "./service.ts";
import { labelOf } from "./suggestions.ts";
import {
  complain,
  oneLine,
  print,
  printJson,
  say,
  styled,
  write,
  type Style,
  type Text,
} from "./terminal.ts";
import { unifiedDiff } from "./unified-diff.ts";

export interface EditOptions {
  readonly dryRun?: boolean;
  readonly model?: string;
  readonly format: "text" | "json";
}

const DIFF_STYLES: Partial<Record<string, Style>> = { "+": "green", "-": "red", "@": "cyan" };

function coloured(diff: string): Text[] {
  // A carriage return is safe only beside its line feed, so the two stay in one part.
  return diff.split(/(?<=\n)/).map((line) => {
    const style = DIFF_STYLES[line.charAt(0)];
    return style ? styled(style, line) : line;
  });
}

async function diffOf(
  service: Service,
  revisions: readonly Revision[],
  piped: Uint8Array | undefined,
): Promise<string> {
  const marked = await Promise.all(revisions.map((it) => service.withByteOrderMark(it, piped)));
  return marked.map(({ name, before, edits }) => unifiedDiff(name, before, edits)).join("");
}

/** As a filter, the command gives the paper's own bytes back. Only a terminal gets them escaped. */
async function passOn(service: Service, original: Uint8Array, revision?: Revision): Promise<void> {
  const bytes = revision ? await service.revisedBytes(revision, original) : original;
  if (process.stdout.isTTY) await print(decodeText(bytes, "Standard input"));
  else process.stdout.write(bytes);
}

/** Writes the edits, or prints them. `outcome` says what they do, a line each. */
export async function deliver(
  service: Service,
  { id, file }: Pick<PaperInput, "id" | "file">,
  {
    applied,
    refused,
    revisions,
    byHand,
    remaining,
    abstention,
    omission,
    records,
  }: Repair & Partial<LabelledCorpus>,
  outcome: readonly string[],
  { dryRun, format }: EditOptions,
): Promise<void> {
  const piped = file.name === STANDARD_INPUT ? file.bytes : undefined;
  if (!dryRun && !piped && !byHand) await service.save(revisions);
  const diff = dryRun || format === "json" ? await diffOf(service, revisions, piped) : "";
  if (format === "json") {
    const files = revisions.map(({ name }) => name);
    const left = remaining.map(({ code }) => code);
    await printJson({
      id,
      applied,
      refused,
      files,
      diff,
      remaining: left,
      abstention,
      omission,
      byHand,
      records,
    });
    return;
  }
  if (diff) for (const line of coloured(diff)) await write(line);
  else if (piped && !dryRun) await passOn(service, piped, revisions[0]);
  for (const line of outcome.concat(omission ?? [])) {
    if (dryRun ?? piped) say(`${id}: ${line}`);
    else await print(styled("bold", oneLine(id)), `: ${oneLine(line)}`);
  }
  if (byHand && !dryRun) await write(...instructions(byHand));
}

function outcomeOf({ applied, remaining }: Repair): string[] {
  const left = remaining.filter(isProblem).length;
  return [
    ...(applied.length > 0
      ? applied.map(({ title }) => title)
      : ["Already declared. Nothing was changed."]),
    ...(left > 0 ? [`It has ${counted(left, "problem")}: see ccs-lens check.`] : []),
  ];
}

/** Makes the change that the user asks for in the one paper at a path. */
export async function revisePaper(
  path: string,
  request: Request,
  options: EditOptions,
): Promise<void> {
  const { service, targets } = await openService([path]);
  const { input, skipped } = await service.readOne(targets[0] as Target);
  for (const it of skipped) reportSkipped(it);
  try {
    const revised = await service.revise(input, request, options);
    await deliver(service, input, revised, outcomeOf(revised), options);
  } catch (error) {
    if (!(error instanceof UnresolvedName)) throw error;
    complain(error.message);
    for (const candidate of error.candidates) {
      const { scheme, id, path: above } = candidate;
      const name = labelOf(candidate);
      say(scheme === "ccs2012" ? `  ${[...above, name].join(" → ")} (${id})` : `  ${name}`);
    }
  }
}
