import type { Published, Suggestion } from "../model/ranking.ts";
import { RELEVANCE } from "../paper/paper.ts";
import { oneLine, styled, type Text } from "./terminal.ts";

const INDENT = " ".repeat(9);

export function relevanceOf(weight: number): string {
  const name = RELEVANCE.get(weight);
  return name ? `${name} relevance (${weight})` : `weight ${weight}`;
}

export const citation = ({ title, link }: Published): string =>
  oneLine(link ? `${title} <${link}>` : title);

/** A concept's lines: what it is, then each of `facts` that there is. */
export function conceptLines(
  lead: string,
  label: string,
  facts: readonly (string | false | undefined)[],
): Text[] {
  const details = facts.flatMap((fact) =>
    fact ? styled("dim", `\n${INDENT}${oneLine(fact)}`) : [],
  );
  return [styled("green", lead.padEnd(INDENT.length)), oneLine(label), ...details];
}

export const labelOf = ({
  label,
  descriptors = [],
}: Pick<Suggestion, "label" | "descriptors">): string =>
  descriptors.length > 0 ? `${label} — ${descriptors.join(", ")}` : label;
