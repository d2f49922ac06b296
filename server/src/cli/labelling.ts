import { counted } from "../amounts.ts";
import type { Target } from "../service/inputs/input.ts";
import type { LabelledCorpus } from "../service/label-corpus.ts";
import type { Service } from "../service/service.ts";
import { deliver } from "./editing.ts";
import type { FixOptions } from "./fixing.ts";
import { withProgress } from "./progress.ts";

function outcomeOf({ records, abstention }: LabelledCorpus, { dryRun }: FixOptions): string[] {
  const { labelled, hadLabels, abstained } = records;
  return [
    labelled > 0
      ? `${dryRun ? "Would label" : "Labelled"} ${counted(labelled, "record")}, marked as model-labelled.`
      : "Nothing was changed.",
    hadLabels > 0 && `${counted(hadLabels, "record")} had labels already.`,
    abstained > 0 && `${counted(abstained, "record")} got none. ${abstention ?? ""}`,
  ].filter((line) => line !== false);
}

/** `fix --insert` on a corpus file. */
export async function labelFile(
  service: Service,
  file: Target,
  options: FixOptions,
): Promise<void> {
  const labelled = await withProgress("Labelling", (progress) =>
    service.labelCorpus(file, { ...options, progress }),
  );
  const repair = { applied: [], refused: [], remaining: [], ...labelled };
  await deliver(service, { id: file.name, file }, repair, outcomeOf(labelled, options), options);
}
