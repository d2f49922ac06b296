/** `fix --insert` on a corpus file: the model labels the records that have no labels. */
import { fills } from "../corpus/columns.ts";
import { insertLabels, isLabelled } from "../corpus/insert.ts";
import { labelStyle } from "../corpus/label-style.ts";
import { commonestScheme } from "../corpus/labelling.ts";
import { readCorpus, type Corpus, type CorpusEntry } from "../corpus/read.ts";
import { InputError } from "../input-error.ts";
import type { Choice } from "../paper/paper.ts";
import { folderOf } from "../paper/uri.ts";
import { placeholderIn } from "../rules/placeholder-text.ts";
import { isDeclarable, type AcmScheme, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { describe } from "./files/locations.ts";
import { refuseOversize, requireStat } from "./files/read-file.ts";
import type { Revision } from "./files/save.ts";
import { decodeText } from "./files/text.ts";
import type { Target } from "./inputs/input.ts";
import { batchesOf } from "./inputs/plan.ts";
import { corpusName, readCorpusFile } from "./inputs/read-corpus.ts";
import type { Host } from "./ports.ts";
import { settingsIn } from "./settings/settings.ts";
import { schemeAskedFor, type Suggested } from "./suggest.ts";
import { runPlan, type TaskOptions } from "./tasks.ts";

export interface LabelledCorpus {
  /** Empty if no record gets labels. */
  readonly revisions: readonly Revision[];
  /** How many records get labels, had some already, and are left without. */
  readonly records: Record<"labelled" | "hadLabels" | "abstained", number>;
  /** The first of those that are left, and why. */
  readonly abstention?: string;
}

/** The old text, the new one and the records of both are in memory at once. */
const LARGEST_MB = 256;

function choicesOf({ suggestions }: Suggested, taxonomy: Taxonomy): Choice[] {
  return suggestions.flatMap(({ id, recommended, weight }) => {
    const concept = recommended && taxonomy.get(id);
    // In a user's own tree, an area may be a label.
    return concept && (isDeclarable(concept) || taxonomy.scheme === "custom")
      ? { concept, weight }
      : [];
  });
}

/** Keywords have no say: a few preprints with 1998 codes do not make a 1998 catalogue. */
const schemeOfColumns = ({ records, columns }: Corpus): AcmScheme =>
  commonestScheme(records.filter((entry) => fills(entry, columns)));

/** Works out the edits, and writes nothing. */
export async function labelCorpus(
  host: Host,
  file: Target,
  options: TaskOptions = {},
): Promise<LabelledCorpus> {
  const { models } = host;
  const size = file.bytes?.length ?? (await requireStat(host.files, file)).size;
  refuseOversize(describe(file.name), size, LARGEST_MB);
  const folder = folderOf(file.uri);
  const settings = await settingsIn(host.files, folder, {
    model: options.model,
    scheme: options.scheme,
  });
  const asked = schemeAskedFor(models, settings);
  const own = asked === "custom" ? models.get(asked, settings.model).taxonomy : undefined;
  const reading = { column: options.column, taxonomy: own };
  const { bytes, corpus, location } = await readCorpusFile(host, file, reading);
  const scheme = asked === "custom" ? undefined : (asked ?? schemeOfColumns(corpus));
  const taxonomy = own ?? models.schemes[scheme ?? "ccs2012"];
  const style = labelStyle(corpus.columns, taxonomy);
  const unlabelled = corpus.records.filter((entry) => !isLabelled(entry, taxonomy, style));

  const plan = { jobs: batchesOf(location, unlabelled), folder, submissions: [] };
  const labels = new Map<CorpusEntry, Choice[]>();
  const waiting = unlabelled.values();
  let abstention: string | undefined;
  const atLeast = options.atLeast ?? settings.require;
  for await (const result of runPlan(host, "suggest", plan, { ...options, scheme, atLeast })) {
    if ("skipped" in result) throw new InputError(result.skipped);
    const entry = waiting.next().value as CorpusEntry;
    const unwritten = placeholderIn(entry.record);
    const choices = unwritten ? [] : choicesOf(result, taxonomy);
    const why = unwritten ? `Its ${unwritten} is a placeholder.` : result.abstention;
    if (choices.length > 0) labels.set(entry, choices);
    else abstention ??= `Line ${entry.line}: ${why ?? "No concept is likely enough."}`;
  }

  const records = {
    labelled: labels.size,
    hadLabels: corpus.records.length - unlabelled.length,
    abstained: unlabelled.length - labels.size,
  };
  if (labels.size === 0) return { revisions: [], records, abstention };
  const [{ uri }, name] = [file, corpusName(file)];
  const text = decodeText(bytes, name);
  const { edits, after } = insertLabels({
    ...{ uri, name, text, corpus, taxonomy, style, labels },
    reread: (edited) => readCorpus(() => [edited], name, models.schemes, reading),
  });
  return { revisions: [{ uri, name: file.name, before: text, edits, after }], records, abstention };
}
