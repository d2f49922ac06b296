import { composeEdits, type Edit } from "../paper/edit.ts";
import { guard, type Reread } from "../paper/guard.ts";
import type { Paper } from "../paper/paper.ts";
import { check, type CheckOptions } from "./check.ts";
import type { Finding, Fix } from "./finding.ts";
import type { Rankings } from "./rule.ts";

/** Each fix costs one more reading of the paper. */
export const MOST_FIXES = 200;

export interface FixOptions extends Omit<CheckOptions, "rankings"> {
  /**
   * The paper's rankings in the schemes of `rankingsWanted`. With them, the recommended concepts are
   * written where there are none or only a sample, whether or not the class asks for any.
   */
  readonly insert?: Rankings;
}

type FixName = Pick<Finding, "code"> & Pick<Fix, "title">;

export interface Fixed {
  /** Against the texts as they were, each file's in order. */
  readonly edits: readonly Edit[];
  readonly applied: readonly FixName[];
  /** The fixes that the guard refused, each with its reason for the user. */
  readonly refused: readonly (FixName & { readonly reason: string })[];
  /** As it reads afterwards. */
  readonly paper: Paper;
}

interface State {
  readonly paper: Paper;
  readonly findings: readonly Finding[];
}

/**
 * Applies every certain fix, in memory. Fixes share text and uncover each other, so the paper is
 * read again after each one. A fix is skipped if the guard refuses it, or if its finding remains.
 */
export async function fixAll(original: Paper, reread: Reread, options: FixOptions): Promise<Fixed> {
  const rankings = options.insert;
  const stateOf = (paper: Paper): State => ({
    paper,
    findings: check(rankings ? requiringConcepts(paper) : paper, { ...options, rankings }),
  });

  const editsByFile = new Map<string, Edit[]>();
  const applied: FixName[] = [];
  let refused: Fixed["refused"][number][] = [];
  const applyOne = async (state: State): Promise<State | undefined> => {
    refused = [];
    for (const finding of state.findings) {
      const fix = finding.fixes.find(({ kind }) => kind !== "candidate");
      if (!fix) continue;
      const label = { code: finding.code, title: fix.title };
      const { paper, refusal } = await guard(state.paper, fix, reread);
      if (refusal) refused.push({ ...label, reason: refusal });
      const next = paper && stateOf(paper);
      if (!next || !isResolved(finding, state, next)) continue;
      applied.push(label);
      for (const [file, text] of state.paper.sources) {
        const edits = fix.edits.filter((edit) => edit.uri === file);
        if (edits.length > 0)
          editsByFile.set(file, composeEdits(editsByFile.get(file) ?? [], text, edits));
      }
      return next;
    }
    return undefined;
  };
  let state = stateOf(original);
  for (let next; applied.length < MOST_FIXES && (next = await applyOne(state));) state = next;
  return { edits: [...editsByFile.values()].flat(), applied, refused, paper: state.paper };
}

/** The paper as if its class asked for concepts. */
function requiringConcepts(paper: Paper): Paper {
  const { dialect } = paper;
  return { ...paper, dialect: { ...dialect, requires: [dialect.scheme, ...dialect.requires] } };
}

function isResolved({ code, message }: Finding, before: State, after: State): boolean {
  const count = ({ findings }: State): number =>
    findings.filter((finding) => finding.code === code && finding.message === message).length;
  return count(after) < count(before);
}
