import { byLabels } from "../../../taxonomy/lookup.ts";
import type { Taxonomy } from "../../../taxonomy/taxonomy.ts";
import { conceptDesc } from "../../../paper/ccsxml.ts";
import { additions, membersAfter } from "../../../paper/changes.ts";
import { choiceOf } from "../../../paper/declared.ts";
import type { Change, Choice } from "../../../paper/paper.ts";
import type { Statement } from "../forms/form.ts";

// Where the XML is optional, it is written only if `Area~Leaf` would name the wrong concept.

export function needsId({ concept }: Choice, ccs2012: Taxonomy): boolean {
  return (
    concept.scheme === "ccs2012" &&
    byLabels(ccs2012, conceptDesc(concept).split("~"))[0] !== concept
  );
}

/** All that the changes leave declared; undefined if an entry that names no concept would be lost. */
export function choicesAfter(
  statements: readonly Statement[],
  changes: readonly Change[],
): Choice[] | undefined {
  const entries = statements.flatMap((it) => (it.scheme === "ccs2012" ? it.entries : []));
  const left = membersAfter(entries, changes).map((it) =>
    "kept" in it ? choiceOf(it.kept) : it.choice,
  );
  return left.every((choice) => !!choice) ? [...left, ...additions(changes)] : undefined;
}
