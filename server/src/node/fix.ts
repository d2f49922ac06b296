import { InputError } from "../input-error.ts";
import { applyEdits, type Edit } from "../paper/edit.ts";
import { overlay } from "../paper/guard.ts";
import { placeFindings, type PlacedFinding } from "../report/review.ts";
import { check } from "../rules/check.ts";
import { fixAll, type Fixed } from "../rules/fix-all.ts";
import type { Rankings } from "../rules/rule.ts";
import type { Revision } from "./files/save.ts";
import { pathBeside } from "./inputs/input-file.ts";
import type { PaperInput } from "./inputs/inputs.ts";
import { readThrough } from "./inputs/project.ts";
import { nodeHost } from "./host.ts";
import { authorRankings } from "../service/rankings.ts";
import type { Settings } from "./settings/settings.ts";
import { schemes } from "./shipped.ts";

export interface Repair extends Pick<Fixed, "applied"> {
  readonly revisions: readonly (Revision & { readonly edits: readonly Edit[] })[];
  /** The certain findings that are left. */
  readonly remaining: readonly PlacedFinding[];
  /** Why the model had nothing to insert. */
  readonly abstention?: string;
}

/** Works out a paper's fixes, and writes nothing. */
export async function repair(
  { id, paper, file, files }: PaperInput,
  { model, severities }: Settings,
  insert: boolean,
): Promise<Repair> {
  if (!files) throw new InputError(`${id} is a PDF, which cannot be edited. Fix its source.`);
  const rankings: Rankings = insert ? authorRankings(nodeHost(), paper, model) : {};
  const fixed = await fixAll(
    paper,
    (texts) => readThrough(overlay(files, texts), paper.uri, file),
    {
      insert: insert ? () => Promise.resolve(rankings) : undefined,
      schemes,
      severities,
    },
  );
  const nameOf = (uri: string): string => pathBeside(file, uri);
  const remaining = check(fixed.paper, { schemes, severities });
  const wanting =
    fixed.paper.declarations.length === 0 ||
    remaining.some(({ code }) => code === "template-sample");
  return {
    applied: fixed.applied,
    revisions: [...new Set(fixed.edits.map(({ uri }) => uri))].map((uri) => {
      const before = paper.sources.get(uri) ?? "";
      const edits = fixed.edits.filter((edit) => edit.uri === uri);
      return { path: nameOf(uri), before, edits, after: applyEdits(before, edits) };
    }),
    remaining: placeFindings(fixed.paper, remaining, nameOf),
    abstention: wanting ? rankings[paper.dialect.scheme]?.abstention : undefined,
  };
}
