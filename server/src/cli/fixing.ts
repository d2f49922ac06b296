import { counted } from "../amounts.ts";
import { saveRevisions, type Revision } from "../node/files/save.ts";
import { decodeText, encodeLike } from "../node/files/text.ts";
import { repair, type Repair } from "../node/fix.ts";
import { skippedFor, STANDARD_INPUT } from "../node/inputs/input-file.ts";
import { readInputs, type PaperInput } from "../node/inputs/inputs.ts";
import { ownSettingsPath } from "../node/settings/policy.ts";
import { readSettings } from "../node/settings/settings.ts";
import { isProblem } from "../report/review.ts";
import { NO_PAPER, readable } from "./results.ts";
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

function outcomeOf({ applied, remaining, abstention }: Repair, insert: boolean): string[] {
  const left = remaining.filter(isProblem);
  const insertable = !insert && left.some(({ code }) => /^(missing-|template-sample)/.test(code));
  return [
    ...applied.map(({ code, title }) => `${title} [${code}]`),
    ...(abstention ? [`No concepts were inserted. ${abstention}`] : []),
    ...(applied.length === 0 && left.length === 0 && !abstention ? ["Nothing to fix."] : []),
    ...(left.length > 0
      ? [
          `${counted(left.length, "fault")} left to you: see ccs-lens check${insertable ? ", or add --insert" : ""}.`,
        ]
      : []),
  ];
}

async function fixPaper(
  input: PaperInput,
  { insert = false, dryRun, model, format }: FixOptions,
): Promise<void> {
  const { id, file } = input;
  // A paper's own settings and comments can only spare it edits, so they always count here.
  const settings = await readSettings(ownSettingsPath(input), { model });
  const repaired = await repair(input, settings, insert);
  const { applied, revisions, remaining, abstention } = repaired;
  const piped = file.path === STANDARD_INPUT ? file.bytes : undefined;
  if (!dryRun && !piped) saveRevisions(revisions);
  const diff =
    dryRun || format === "json"
      ? revisions.map(({ path, before, edits }) => unifiedDiff(path, before, edits)).join("")
      : "";
  if (format === "json") {
    const files = revisions.map(({ path }) => path);
    const left = remaining.map(({ code }) => code);
    await printJson({ id, applied, files, diff, remaining: left, abstention });
    return;
  }
  if (diff) await write(...coloured(diff));
  else if (piped && !dryRun) await passOn(piped, revisions[0]);
  const isIdle = !input.paper.isPaper && applied.length === 0;
  for (const line of isIdle ? [`Nothing to fix: ${NO_PAPER}`] : outcomeOf(repaired, insert)) {
    if (dryRun ?? piped) say(`${id}: ${line}`);
    else await print(styled("bold", oneLine(id)), `: ${oneLine(line)}`);
  }
}

export async function fixPaths(paths: readonly string[], options: FixOptions): Promise<void> {
  const corpora = new Set<string>();
  for await (const input of readable(readInputs(paths), paths)) {
    if ("record" in input) {
      if (!corpora.has(input.path))
        complain(`${input.path} is a corpus file, which fix does not edit.`);
      corpora.add(input.path);
    } else if (input.file.searched && !input.files) say(`${input.id}: A PDF cannot be fixed.`);
    else {
      await fixPaper(input, options).catch((error: unknown) => {
        complain(skippedFor(error, input.id).fault);
      });
    }
  }
}
