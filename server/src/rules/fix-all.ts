import { applyEdits, composed, type Edit } from "../paper/edit.ts";
import type { Files } from "../paper/files.ts";
import type { Paper } from "../paper/paper.ts";
import { check, type CheckOptions } from "./check.ts";
import type { Finding, Fix } from "./finding.ts";
import type { Rankings } from "./rule.ts";

/** Each fix costs one more reading of the paper. */
export const MOST_FIXES = 200;

export interface FixOptions extends Omit<CheckOptions, "rankings"> {
  readonly read: (uri: string, files: Files) => Promise<Paper>;
  /**
   * Ranks the paper in the schemes of `rankingsWanted`. With it, the recommended concepts are
   * written where there are none or only a sample, whether or not the class asks for any.
   */
  readonly insert?: (paper: Paper) => Promise<Rankings>;
}

export interface Fixed {
  /** Against the texts as they were, each file's in order. */
  readonly edits: readonly Edit[];
  readonly applied: readonly { readonly code: string; readonly title: string }[];
  /** As it reads afterwards. */
  readonly paper: Paper;
}

interface State {
  readonly paper: Paper;
  /** By URI: each changed file's new text, and the edits that led to it. */
  readonly changed: ReadonlyMap<string, { readonly text: string; readonly edits: readonly Edit[] }>;
  readonly findings: readonly Finding[];
}

/**
 * Applies every certain fix, in memory. Fixes share text and uncover each other, so the paper is
 * read again after each one, and one that does not cure its finding is taken back.
 */
export async function fixAll(uri: string, files: Files, options: FixOptions): Promise<Fixed> {
  const original = await options.read(uri, files);
  const rankings = original.isPaper ? await options.insert?.(original) : undefined;
  const stateOf = (paper: Paper, changed: State["changed"]): State => {
    const findings = check(rankings ? demanding(paper) : paper, { ...options, rankings });
    return { paper, changed, findings };
  };
  const after = async (state: State, fix: Fix): Promise<State> => {
    const changed = new Map(state.changed);
    for (const file of new Set(fix.edits.map((edit) => edit.uri))) {
      const edits = fix.edits.filter((edit) => edit.uri === file);
      const text = state.paper.sources.get(file) ?? "";
      changed.set(file, {
        text: applyEdits(text, edits),
        edits: composed(changed.get(file)?.edits ?? [], text, edits),
      });
    }
    const overlay: Files = {
      read: async (file) => changed.get(file)?.text ?? files.read(file),
      list: (folder) => files.list(folder),
    };
    return stateOf(await options.read(uri, overlay), changed);
  };

  const applied: Fixed["applied"][number][] = [];
  const advance = async (state: State): Promise<State | undefined> => {
    for (const finding of state.findings) {
      const fix = finding.fixes.find(({ kind }) => kind !== "candidate");
      const next = fix && (await after(state, fix));
      if (!next || !isCured(finding, state, next)) continue;
      applied.push({ code: finding.code, title: fix.title });
      return next;
    }
    return undefined;
  };
  let state = stateOf(original, new Map());
  for (let next; applied.length < MOST_FIXES && (next = await advance(state));) state = next;

  const { paper, changed } = state;
  return { edits: [...changed.values()].flatMap(({ edits }) => edits), applied, paper };
}

/** The paper as if its class asked for concepts. */
function demanding(paper: Paper): Paper {
  const { dialect } = paper;
  return { ...paper, dialect: { ...dialect, requires: [dialect.scheme, ...dialect.requires] } };
}

function isCured({ code, message }: Finding, before: State, after: State): boolean {
  const count = ({ findings }: State): number =>
    findings.filter((finding) => finding.code === code && finding.message === message).length;
  return count(after) < count(before);
}
