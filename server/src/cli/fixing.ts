import { counted } from "../amounts.ts";
import { isProblem } from "../rules/finding.ts";
import type { FixOptions as RepairOptions, Repair } from "../service/fix.ts";
import { NOT_A_PAPER, skippedFor, type PaperInput } from "../service/inputs/input.ts";
import type { Service } from "../service/service.ts";
import { deliver, type EditOptions } from "./editing.ts";
import { readable } from "./results.ts";
import { openService } from "./service.ts";
import { complain, say } from "./terminal.ts";

export type FixOptions = RepairOptions & EditOptions;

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
