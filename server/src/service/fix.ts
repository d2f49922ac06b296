import { InputError } from "../input-error.ts";
import type { Reread } from "../paper/guard.ts";
import { folderOf } from "../paper/uri.ts";
import type { PlacedFinding } from "../report/review.ts";
import { check, rankingsWanted } from "../rules/check.ts";
import { fixAll, type Fixed } from "../rules/fix-all.ts";
import { whyNoInsertion } from "../rules/insertion.ts";
import { placed } from "./check.ts";
import { revisionsOf, type Revision } from "./files/save.ts";
import type { PaperInput } from "./inputs/input.ts";
import type { Host } from "./ports.ts";
import { rankings as rank } from "./authoring/draft.ts";
import { inScheme, settingsIn } from "./settings/settings.ts";

export interface FixOptions {
  /** Also writes the recommended concepts, where there are none or only a sample. */
  readonly insert?: boolean;
  readonly model?: string;
}

export interface Repair extends Pick<Fixed, "applied" | "refused"> {
  readonly revisions: readonly Revision[];
  /** The certain findings that are left. */
  readonly remaining: readonly PlacedFinding[];
  /** Why no concepts were inserted. */
  readonly abstention?: string;
}

/** Works out a paper's fixes, and writes nothing. */
export async function repair(
  host: Host,
  input: PaperInput,
  { insert, model }: FixOptions,
): Promise<Repair> {
  const { id, file, reread: read } = input;
  if (!read) throw new InputError(`${id} cannot be edited. Fix its source.`);
  const { schemes } = host.models;
  // A paper's own settings and comments can only spare it edits, so they always count here.
  const settings = await settingsIn(host.files, folderOf(input.paper.uri), { model });
  const { severities } = settings;
  const reread: Reread = async (texts) => inScheme(await read(texts), settings);
  // The fix of an earlier paper may have changed a file that the two share.
  const paper = await reread(new Map());
  const rankings =
    insert && paper.isPaper
      ? rank(host, { paper, reread, settings }, rankingsWanted(paper))
      : undefined;
  const fixed = await fixAll(paper, reread, { schemes, severities, insert: rankings });
  const remaining = check(fixed.paper, { schemes, severities });
  const lacksConcepts =
    fixed.paper.declarations.length === 0 ||
    remaining.some(({ code }) => code === "template-sample");
  return {
    applied: fixed.applied,
    refused: fixed.refused,
    revisions: revisionsOf(paper, fixed.edits, file),
    remaining: placed(input, fixed.paper, remaining),
    abstention: rankings && lacksConcepts ? whyNoInsertion(paper, rankings) : undefined,
  };
}
