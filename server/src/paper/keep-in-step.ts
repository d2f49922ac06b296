import type { Concept } from "../taxonomy/taxonomy.ts";
import { choiceOf, entriesOf } from "./declared.ts";
import { applyEdits, holds, type Edit } from "./edit.ts";
import type { Span } from "./files.ts";
import { guard, type Reread } from "./guard.ts";
import { DEFAULT_WEIGHT, RELEVANCE, type Choice, type Entry, type Paper } from "./paper.ts";
import { planDeclare, planRevise, type EditPlan } from "./plan.ts";

/** The printed entry that holds a place. */
export function printedAt({ declarations }: Paper, place: Span): Entry | undefined {
  return declarations
    .flatMap(({ form, entries }) => (form === "printed" ? entries : []))
    .find(({ span }) => holds(span, { ...place, end: place.start }));
}

/**
 * The edits that go with a completion, so that the XML says the same as the completed entry. There
 * are none unless they pass the guard. Without a `concept`, the completion is of a weight.
 */
export async function xmlEditsFor(
  paper: Paper,
  reread: Reread,
  completion: Edit,
  concept?: Concept,
): Promise<Edit[]> {
  if (!paper.dialect.needsXml && !paper.declarations.some(({ form }) => form === "xml")) return [];
  const { uri } = completion;
  const text = applyEdits(paper.sources.get(uri) ?? "", [completion]);
  const completed = await reread(new Map(paper.sources).set(uri, text));
  const entry = printedAt(completed, completion);
  const plan = entry && xmlPlan(completed, entry, concept);
  // A completion can edit its own file only. Elsewhere, xml-mismatch has the fix.
  if (!plan || plan.edits.some((edit) => edit.uri !== uri)) return [];
  if ((await guard(completed, plan, reread)).refusal) return [];
  const edits = plan.edits.map((edit) => beside(completion, text, edit));
  return edits.every((parts) => parts !== undefined) ? edits.flat() : [];
}

function xmlPlan(paper: Paper, entry: Entry, completed?: Concept): EditPlan | undefined {
  const concept = completed ?? entry.concept;
  const weight = Number(entry.weight?.text ?? DEFAULT_WEIGHT);
  if (concept?.scheme !== "ccs2012" || !RELEVANCE.has(weight)) return undefined;
  const add = { concept, weight };
  const printed = entriesOf(paper.declarations, "ccs2012", "printed");
  const inXml = entriesOf(paper.declarations, "ccs2012", "xml");
  if (inXml.length === 0) {
    const all = printed.map((other): Choice | undefined =>
      other === entry ? add : choiceOf(other),
    );
    const isWritable = completed && all.every((choice) => choice !== undefined);
    return isWritable ? planDeclare(paper, ["ccs2012"], all) : undefined;
  }
  const [unprinted, ...more] = inXml.filter(
    (it) => !printed.some((other) => other.concept === it.concept),
  );
  // If that is all that sets the two lists apart, it is what the retyped entry used to say.
  const wasRetyped = completed && more.length === 0 && inXml.length === printed.length;
  const remove = inXml.find((it) => it.concept === concept) ?? (wasRetyped ? unprinted : undefined);
  const { edits } = planRevise(paper, [{ remove, add }]);
  const blocks = paper.declarations.filter(({ form }) => form === "xml");
  return {
    edits: edits.filter((edit) => blocks.some(({ span }) => holds(span, edit))),
    changes: [
      { remove: entry, add },
      { remove, add },
    ],
  };
}

/**
 * An edit of the completed `text`, as edits of the text before the completion that do not touch it.
 * Undefined if it would change what was completed.
 */
function beside(completion: Edit, text: string, edit: Edit): Edit[] | undefined {
  const { uri, start } = completion;
  const end = start + completion.text.length;
  const shift = completion.end - end;
  const moved = (part: Edit): Edit => ({
    ...part,
    start: part.start + shift,
    end: part.end + shift,
  });
  if (edit.end <= start) return [edit];
  if (edit.start >= end) return [moved(edit)];
  const at = edit.text.lastIndexOf(completion.text);
  if (at < 0 || edit.start > start || edit.end < end) return undefined;
  const before = { uri, start: edit.start, end: start, text: edit.text.slice(0, at) };
  const after = { uri, start: end, end: edit.end, text: edit.text.slice(at + end - start) };
  return [...shortened(before, text), ...shortened(after, text).map(moved)];
}

/** The edit without the end that it leaves as it is, or nothing if it changes nothing. */
function shortened(edit: Edit, text: string): Edit[] {
  let [end, length] = [edit.end, edit.text.length];
  while (end > edit.start && text[end - 1] === edit.text[length - 1])
    [end, length] = [end - 1, length - 1];
  return end > edit.start || length > 0 ? [{ ...edit, end, text: edit.text.slice(0, length) }] : [];
}
