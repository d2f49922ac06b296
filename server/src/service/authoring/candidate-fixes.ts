/** The fixes that wait for the user's choice, for a front end with no menu to choose from. */
import CRC32 from "crc-32";
import { InputError } from "../../input-error.ts";
import { entriesOf } from "../../paper/declared.ts";
import type { Entry, Paper } from "../../paper/paper.ts";
import { check } from "../../rules/check.ts";
import type { Finding, Fix } from "../../rules/finding.ts";
import { sourceOf } from "../../rules/fixes.ts";
import { sampleEntries } from "../../rules/samples.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import type { AcmScheme, Concept } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { reviewRankings } from "../rankings.ts";
import type { DescribedEdits } from "./by-name.ts";
import { shortName } from "./concept-names.ts";
import { schemesOf } from "./concepts.ts";
import type { Draft } from "./draft.ts";
import { checkEdits } from "./findings.ts";

/** It stays the same through edits elsewhere in the paper, and no longer fits once its text has changed. */
function fixId(paper: Paper, { code, span }: Finding, { title }: Fix): string {
  const hash = CRC32.str([code, sourceOf(paper, span), title].join("\n"));
  return (hash >>> 0).toString(16).padStart(8, "0");
}

const entriesWith = ({ declarations }: Paper, concept: Concept): Entry[] =>
  entriesOf(declarations, concept.scheme as AcmScheme).filter((it) => it.concept === concept);

/** The command that applies a fix, then its arguments after the paper. None is the paper's own text. */
export function commandFor(schemes: Schemes, paper: Paper, finding: Finding, fix: Fix): string[] {
  const { changes } = fix;
  const [{ add, remove } = {}] = changes;
  const isNew =
    add &&
    entriesWith(paper, add.concept).length === 0 &&
    schemesOf(paper).includes(add.concept.scheme as AcmScheme);
  if (isNew && !remove && changes.length === 1 && sampleEntries(paper).length === 0)
    return ["add", shortName(schemes, add), ...(add.weight ? ["--weight", `${add.weight}`] : [])];
  const { concept } = remove ?? {};
  const isWholeRemoval =
    concept &&
    changes.every((it) => !it.add && it.remove?.concept === concept) &&
    changes.length === entriesWith(paper, concept).length;
  return isWholeRemoval
    ? ["remove", shortName(schemes, { concept })]
    : ["fix", "--choose", fixId(paper, finding, fix)];
}

/** The edits of the fix whose command has this id. */
export async function chooseFix(host: Host, draft: Draft, id: string): Promise<DescribedEdits> {
  const { paper, settings } = draft;
  const rankings = reviewRankings(host, paper, { model: settings.model, trusted: true });
  const options = { schemes: host.models.schemes, rankings, honourSilencing: false };
  const [fix] = check(paper, options).flatMap((finding) =>
    finding.fixes.filter((it) => fixId(paper, finding, it) === id),
  );
  if (!fix) throw new InputError(`The paper has no fix "${id}" now. Run ccs-lens check again.`);
  const { edits, refusal } = await checkEdits(host, draft, fix);
  if (refusal) throw new InputError(refusal);
  return { edits, titles: [fix.title] };
}
