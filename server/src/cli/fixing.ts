import { counted } from "../amounts.ts";
import { isProblem } from "../report/review.ts";
import { STANDARD_INPUT } from "../service/files/locations.ts";
import type { Revision } from "../service/files/save.ts";
import { decodeText, encodeLike } from "../service/files/text.ts";
import type { Repair } from "../service/fix.ts";
import { NOT_A_PAPER, skippedFor, type PaperInput } from "../service/inputs/input.ts";
import type { Service } from "../service/service.ts";
import { readable } from "./results.ts";
import { openService } from "./service.ts";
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

export interface FixOptions {
  readonly insert?: boolean;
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

/** As a filter, the command gives the paper's own bytes back. Only a terminal gets them escaped. */
async function passOn(original: Uint8Array, revision: Revision | undefined): Promise<void> {
  const bytes = revision ? encodeLike(original, revision.after, "Standard input") : original;
  if (process.stdout.isTTY) await print(decodeText(bytes, "Standard input"));
  else process.stdout.write(bytes);
}

function outcomeOf({ applied, refused, remaining, abstention }: Repair, insert: boolean): string[] {
  const left = remaining.filter(isProblem);
  const insertable = !insert && left.some(({ code }) => /^(missing-|template-sample)/.test(code));
  return [
    ...applied.map(({ code, title }) => `${title} [${code}]`),
    ...refused.map(({ code, title, reason }) => `Not applied: ${title} [${code}]. ${reason}`),
    ...(abstention ? [`No concepts were inserted. ${abstention}`] : []),
    ...(applied.length + refused.length + left.length === 0 && !abstention
      ? ["Nothing to fix."]
      : []),
    ...(left.length > 0
      ? [
          `${counted(left.length, "problem")} ${left.length === 1 ? "needs" : "need"} your choice: see ccs-lens check${insertable ? ", or add --insert" : ""}.`,
        ]
      : []),
  ];
}

async function fixPaper(
  service: Service,
  input: PaperInput,
  { insert = false, dryRun, model, format }: FixOptions,
): Promise<void> {
  const { id, file } = input;
  const repaired = await service.repair(input, { insert, model });
  const { applied, refused, revisions, remaining, abstention } = repaired;
  const piped = file.name === STANDARD_INPUT ? file.bytes : undefined;
  if (!dryRun && !piped) await service.save(revisions);
  const diff =
    dryRun || format === "json"
      ? revisions.map(({ name, before, edits }) => unifiedDiff(name, before, edits)).join("")
      : "";
  if (format === "json") {
    const files = revisions.map(({ name }) => name);
    const left = remaining.map(({ code }) => code);
    await printJson({ id, applied, refused, files, diff, remaining: left, abstention });
    return;
  }
  if (diff) await write(...coloured(diff));
  else if (piped && !dryRun) await passOn(piped, revisions[0]);
  const isIdle = !input.paper.isPaper && applied.length === 0;
  for (const line of isIdle ? [`Nothing to fix: ${NOT_A_PAPER}`] : outcomeOf(repaired, insert)) {
    if (dryRun ?? piped) say(`${id}: ${line}`);
    else await print(styled("bold", oneLine(id)), `: ${oneLine(line)}`);
  }
}

export async function fixPaths(paths: readonly string[], options: FixOptions): Promise<void> {
  const { service, targets } = await openService(paths);
  const corpora = new Set<string>();
  for await (const input of readable(service.read(targets), paths, { forHook: true })) {
    if ("record" in input) {
      if (!corpora.has(input.file.name))
        complain(`${input.file.name} is a corpus file, which fix does not edit.`);
      corpora.add(input.file.name);
    } else if (input.file.searched && !input.reread)
      say(`${input.id} cannot be edited. Fix its source.`);
    else {
      await fixPaper(service, input, options).catch((error: unknown) => {
        complain(skippedFor(error, { ...input.file, name: input.id }).skipped);
      });
    }
  }
}
