import { counted } from "../amounts.ts";
import { isProblem } from "../rules/finding.ts";
import type { FixOptions as RepairOptions, Repair } from "../service/fix.ts";
import { NOT_A_PAPER, skippedFor, type PaperInput, type Target } from "../service/inputs/input.ts";
import type { Service } from "../service/service.ts";
import { deliver, type EditOptions } from "./editing.ts";
import { labelFile } from "./labelling.ts";
import { readable } from "./results.ts";
import { openService } from "./service.ts";
import { complain, say } from "./terminal.ts";

export type FixOptions = RepairOptions & EditOptions & { readonly column?: string };

function outcomeOf({ applied, refused, remaining, abstention }: Repair, insert: boolean): string[] {
  const left = remaining.filter(isProblem);
  const insertable = !insert && left.some(({ code }) => /^(missing-|template-sample)/.test(code));
  return [
    ...applied.map(({ code = "", title }) => `${title} [${code}]`),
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

async function fixPaper(service: Service, input: PaperInput, options: FixOptions): Promise<void> {
  const repaired = await service.repair(input, options);
  const isIdle = !input.paper.isPaper && repaired.applied.length === 0;
  const outcome = isIdle
    ? [`Nothing to fix: ${NOT_A_PAPER}`]
    : outcomeOf(repaired, !!options.insert);
  await deliver(service, input, repaired, outcome, options);
}

/** Fixes each paper, and gives the URIs of the corpus files that it met. */
async function fixPapers(
  service: Service,
  targets: readonly Target[],
  options: FixOptions,
): Promise<Set<string>> {
  const paths = targets.map(({ name }) => name);
  const corpora = new Set<string>();
  const inputs = service.read(targets, { column: options.column });
  for await (const input of readable(inputs, paths, { forHook: true })) {
    if ("record" in input) {
      corpora.add(input.file.uri);
    } else if (input.file.searched && !input.reread)
      say(`${input.id} cannot be edited. Fix its source.`);
    else {
      await fixPaper(service, input, options).catch((error: unknown) => {
        complain(skippedFor(error, { ...input.file, name: input.id }).skipped);
      });
    }
  }
  return corpora;
}

export async function fixPaths(paths: readonly string[], options: FixOptions): Promise<void> {
  const { service, targets } = await openService(paths);
  const corpora = await fixPapers(service, targets, options);
  for (const file of targets.filter(({ uri }) => corpora.delete(uri))) {
    if (!options.insert) complain(`${file.name} is a corpus file. To label it, add --insert.`);
    else {
      await labelFile(service, file, options).catch((error: unknown) => {
        complain(skippedFor(error, file).skipped);
      });
    }
  }
}
