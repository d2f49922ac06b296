import { lineage, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Member } from "../../../paper/changes.ts";
import type { Choice, Entry } from "../../../paper/paper.ts";
import { writeProse } from "../../prose/prose.ts";
import { ARROW, groupPaths, pathOf } from "../../prose/paths.ts";

/** The layout of an author's list of concepts. New concepts are written in the same way. */
export interface ListStyle {
  readonly arrow: string;
  readonly bullet: string;
  readonly boldAreas: boolean;
  readonly weights: "emphasis" | "figures" | "none";
  readonly stop: string;
}

const ACM_STYLE: ListStyle = {
  arrow: " → ",
  bullet: "• ",
  boldAreas: false,
  weights: "emphasis",
  stop: ".",
};

/** A list where there was none, as ACM prints it. */
export function newList(scheme: AcmScheme, choices: readonly Choice[]): string {
  const style = scheme === "ccs2012" ? ACM_STYLE : { ...ACM_STYLE, stop: "" };
  const members = choices.map((choice) => ({ choice }));
  return layOut(scheme, members, style);
}

export function styleOf(
  text: string,
  entries: readonly Entry[],
  usual = ACM_STYLE.arrow,
): ListStyle {
  const arrow = new RegExp(` ?(?:${ARROW.source.replace(":]", "]")}) ?`).exec(text)?.[0];
  const area = entries.find(({ labels }) => labels.length > 1)?.labels[0]?.text;
  return {
    arrow: arrow ?? usual,
    bullet: /^\W{0,4}•/.test(text) ? "• " : "",
    boldAreas: !!area && text.includes(`**${area}`),
    weights: entries.some(({ weight, labels }) => weight && weight.span !== labels.at(-1)?.span)
      ? "figures"
      : "emphasis",
    stop: /\.[*_ ]{0,4}$/.test(text) ? "." : "",
  };
}

/** A list on one line. `source` gives the Markdown of a kept 1998 category or term. */
export function layOut(
  scheme: AcmScheme,
  members: readonly Member[],
  style: ListStyle,
  source: (entry: Entry) => string = ({ labels }) => labels.map(({ text }) => text).join(" "),
): string {
  if (scheme === "ccs2012") {
    const groups = groupPaths(
      members.map((member) => markedPath(member, style)),
      style.arrow,
    );
    return groups.map((group) => style.bullet + group).join("; ") + style.stop;
  }
  const texts = members.map((member) =>
    "kept" in member ? source(member.kept) : writeProse([member.choice]).replaceAll("`", "\\`"),
  );
  return texts.join(scheme === "terms" ? ", " : "; ") + style.stop;
}

function markedPath(member: Member, style: ListStyle): string[] {
  const labels = labelsOf(member, style);
  const weight =
    "kept" in member ? member.kept.weight && Number(member.kept.weight.text) : member.choice.weight;
  return labels.map((label, at) => {
    if (at < labels.length - 1) return style.boldAreas && at === 0 ? `**${label}**` : label;
    if (!weight || style.weights === "none") return label;
    if (style.weights === "figures") return `${label} (${weight})`;
    return weight >= 500 ? `**${label}**` : weight >= 300 ? `*${label}*` : label;
  });
}

function labelsOf(member: Member, { arrow }: ListStyle): readonly string[] {
  if ("kept" in member) return member.kept.labels.map(({ text }) => text);
  const { choice, replaces } = member;
  const whole = lineage(choice.concept).map(({ label }) => label);
  // A path with a tilde goes into `\ccsdesc`, which prints only two labels.
  if (/[~\\] ?$/.test(arrow)) return whole.filter((_, at) => at === 0 || at === whole.length - 1);
  return (replaces?.labels.length ?? 0) > 2 ? whole : pathOf(choice.concept);
}
