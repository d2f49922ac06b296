import { InputError } from "../input-error.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import { applyEdits, type Edit } from "./edit.ts";
import type { Files } from "./files.ts";
import { RELEVANCE, type Choice, type Entry, type Paper } from "./paper.ts";
import type { EditPlan } from "./plan.ts";
import { unreadWarning } from "./unread.ts";

/** Reads the paper again, with these texts (by URI) in place of the saved ones. */
export type Reread = (texts: ReadonlyMap<string, string>) => Promise<Paper>;

/** The paper as it reads after the edits, or a sentence that says why they must not be made. */
export type Verdict =
  | { readonly paper: Paper; readonly refusal?: undefined }
  | { readonly paper?: undefined; readonly refusal: string };

/** The files with some texts replaced, for a `Reread`. */
export function overlay(files: Files, texts: ReadonlyMap<string, string>): Files {
  return {
    read: async (uri) => texts.get(uri) ?? files.read(uri),
    list: (folder) => files.list(folder),
  };
}

/** The text of each of a paper's files after some edits. */
export function textsAfter({ sources }: Paper, edits: readonly Edit[]): Map<string, string> {
  const texts = new Map(sources);
  for (const uri of new Set(edits.map((edit) => edit.uri))) {
    const own = edits.filter((edit) => edit.uri === uri);
    texts.set(uri, applyEdits(texts.get(uri) ?? "", own));
  }
  return texts;
}

/**
 * Makes the edits in memory and reads the paper back. They pass only if the concepts are exactly the
 * planned ones, and the title, abstract, keywords and comments are as they were.
 */
export async function guard(before: Paper, plan: EditPlan, reread: Reread): Promise<Verdict> {
  const texts = textsAfter(before, plan.edits);
  try {
    const after = await reread(texts);
    const refusal =
      changedFrontMatter(before, after) ??
      wrongConcepts(before, plan, after) ??
      lostComment(before, after, texts) ??
      (hasNewList(before, after) ? unreadWarning(before) : undefined);
    return refusal ? { refusal } : { paper: after };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: `The paper could not be read after the edit. ${error.message}` };
  }
}

function changedFrontMatter(before: Paper, after: Paper): string | undefined {
  const part = (["title", "abstract", "keywords"] as const).find(
    (it) => String(before[it]) !== String(after[it]),
  );
  return part && `The edit would change the ${part}. Look there for a brace or quote left open.`;
}

/** An entry or a choice, as far as the guard compares it. */
interface Item {
  /** The same for a concept under any of its parents, which not every syntax can tell apart. */
  readonly key: string;
  readonly name: string;
  /** Undefined unless it is stated and valid. */
  readonly weight: number | undefined;
}

function itemOfChoice({ concept, weight = 0 }: Choice): Item {
  const key = `${concept.scheme} ${concept.key}`;
  return { key, name: concept.label, weight: RELEVANCE.has(weight) ? weight : undefined };
}

function itemOfEntry({ concept, id, labels, weight }: Entry): Item {
  if (concept) return itemOfChoice({ concept, weight: Number(weight?.text) });
  const name = labels.at(-1)?.text ?? id?.text ?? "";
  return { key: labelKey(name), name, weight: undefined };
}

const entriesIn = ({ declarations }: Paper): Entry[] => declarations.flatMap((it) => it.entries);

function wrongConcepts(before: Paper, { changes }: EditPlan, after: Paper): string | undefined {
  const removed = new Set(changes.map(({ remove }) => remove));
  const added = changes.flatMap(({ add }) => (add ? itemOfChoice(add) : []));
  const kept = entriesIn(before).flatMap((entry) => (removed.has(entry) ? [] : itemOfEntry(entry)));
  const planned = [...kept, ...added];
  const found = entriesIn(after).map(itemOfEntry);

  const foundKeys = new Set(found.map(({ key }) => key));
  const missing = planned.find(({ key }) => !foundKeys.has(key));
  if (missing) return `After the edit, "${missing.name}" would be missing from the concepts.`;
  const allowed = new Set(planned.flatMap(({ key, weight }) => [key, `${key} ${weight}`]));
  const extra = found.find(({ key }) => !allowed.has(key));
  if (extra) return `After the edit, the paper would declare "${extra.name}" by mistake.`;
  const reweighted = found.find(
    ({ key, weight }) =>
      weight && !allowed.has(`${key} ${weight}`) && !allowed.has(`${key} undefined`),
  );
  return reweighted && `After the edit, "${reweighted.name}" would have the wrong relevance.`;
}

function lostComment(
  before: Paper,
  after: Paper,
  texts: ReadonlyMap<string, string>,
): string | undefined {
  const surplus = new Map<string, number>();
  const count = ({ dialect }: Paper, step: number): void => {
    for (const it of dialect.comments?.() ?? []) surplus.set(it, (surplus.get(it) ?? 0) + step);
  };
  count(before, 1);
  count(after, -1);
  // When an edit comments out a line that ends in a comment, the old comment is part of the new one.
  const longer = [...surplus].flatMap(([text, extra]) => (extra < 0 ? text : []));
  // A side file that no longer holds concepts may have left the paper, with its comments.
  const detached = [...texts].flatMap(([uri, text]) => (after.sources.has(uri) ? [] : text));
  const fresh = [...longer, ...detached].join("\n");
  const [lost] = [...surplus].find(([text, extra]) => extra > 0 && !fresh.includes(text)) ?? [];
  return lost && `The edit would delete the comment "${lost.slice(0, 60)}". Move it first.`;
}

/** Whether the edit starts a list or an XML block, and does not only change one. */
function hasNewList(before: Paper, after: Paper): boolean {
  return after.declarations.some(
    ({ scheme, form }) =>
      !before.declarations.some((it) => it.scheme === scheme && it.form === form),
  );
}
