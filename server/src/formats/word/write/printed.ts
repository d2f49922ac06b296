/** Writes a list as ACM prints it. */
import { addToGroup } from "../../../groups.ts";
import { DEFAULT_WEIGHT, type Choice } from "../../../paper/paper.ts";
import { labelKey } from "../../../taxonomy/lookup.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { writeCategory } from "../../prose/categories.ts";
import { pathOf } from "../../prose/paths.ts";
import { BOLD, concat, ITALIC, styled, type Styled } from "../document/styled.ts";
import { EMPHASIS, type Item } from "../read/lists.ts";

/** A concept to print: a new one, or one that stays as it was written. */
export type Printed = Pick<Item, "notes"> & ({ readonly choice: Choice } | { readonly kept: Item });

/** Its labels, with the last in the emphasis of its weight. */
function stepsOf(member: Printed): Styled[] {
  let labels: readonly string[];
  let weight: number;
  let stated = "";
  if ("choice" in member) {
    [labels, weight] = [pathOf(member.choice.concept), member.choice.weight ?? DEFAULT_WEIGHT];
  } else {
    const { entry } = member.kept;
    [labels, weight] = [entry.labels.map(({ text }) => text), Number(entry.weight?.text)];
    const isInFigures = entry.weight && entry.weight.span.start !== entry.labels.at(-1)?.span.start;
    if (isInFigures) stated = ` (${entry.weight.text})`;
  }
  return labels.map((label, at) =>
    at === labels.length - 1
      ? concat([styled(label, EMPHASIS.get(weight)), stated])
      : styled(label, at === 0 ? BOLD : undefined),
  );
}

const withNotes = (text: Styled, { notes }: Printed): Styled => concat([text, ...notes], " ");

/** `Area → Leaf; Leaf; • Area → Leaf`, with each area once where its paths allow that. */
function paths(members: readonly Printed[]): Styled {
  const groups = new Map<unknown, Styled[]>();
  for (const member of members) {
    const steps = stepsOf(member);
    const key = steps.length === 2 ? labelKey(steps[0]?.text ?? "") : member;
    addToGroup(groups, key, withNotes(concat(steps.slice(groups.has(key) ? 1 : 0), " → "), member));
  }
  return concat(
    [...groups.values()].map((group) => concat(group, "; ")),
    "; • ",
  );
}

/** A code has its parent's label in bold, and its descriptors in italics. */
function category(choice: Choice): Styled {
  const [head = "", descriptors] = writeCategory(choice).split("—");
  const [code = "", parent = "", label = ""] = head.split(/(?<=\[)|(?=\])/);
  const parts = [code, styled(parent, BOLD), label];
  return concat(descriptors ? [...parts, " – ", styled(descriptors, ITALIC)] : parts);
}

/** Without the first bullet and the full stop. */
export function printedList(scheme: AcmScheme, members: readonly Printed[]): Styled {
  if (scheme === "ccs2012") return paths(members);
  const items = members.map((member) => {
    if ("kept" in member) return withNotes(member.kept.written, member);
    const { choice } = member;
    return withNotes(scheme === "terms" ? styled(choice.concept.label) : category(choice), member);
  });
  return concat(items, scheme === "terms" ? ", " : "; ");
}
