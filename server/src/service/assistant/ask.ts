/** The question about a paper that is named by its path, or given as text. */
import { recordLabels, type PaperRecord } from "../../paper/record.ts";
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import { ownChoices, toItem } from "../authoring/concepts.ts";
import { draftOf } from "../authoring/draft.ts";
import type { ConceptItem } from "../authoring/types.ts";
import type { Target } from "../inputs/input.ts";
import type { Host } from "../ports.ts";
import { settingsIn } from "../settings/settings.ts";
import { draftAt } from "./draft-at.ts";
import { questionFor } from "./question.ts";
import type { Question } from "./types.ts";

export interface PaperQuestion extends Question {
  /** What the paper declares now. A template's sample does not count. */
  readonly declared: readonly ConceptItem[];
  readonly notes: readonly string[];
}

export async function questionAt(
  host: Host,
  target: Target,
  scheme?: AcmScheme,
): Promise<PaperQuestion> {
  const { draft, notes } = await draftAt(host, target);
  const declared = ownChoices(host, draft).map((choice) => toItem(choice));
  return { ...questionFor(host, draft, scheme), declared, notes };
}

export async function questionOfText(
  host: Host,
  text: Pick<PaperRecord, "title" | "abstract" | "keywords">,
  scheme?: AcmScheme,
): Promise<Question> {
  const { workingFolder } = host.files;
  const settings = await settingsIn(host.files, workingFolder);
  const record = { id: "text", ...text, ...recordLabels([]) };
  const input = { id: record.id, record, file: { uri: workingFolder, name: record.id }, line: 1 };
  return questionFor(host, draftOf(host, input, settings), scheme ?? settings.scheme);
}
