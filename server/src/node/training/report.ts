import { counted } from "../../amounts.ts";
import type { Training } from "./job.ts";
import type { Validation } from "./validation.ts";

/** What the user runs or chooses for each step that a report may advise. */
export interface Commands {
  readonly useAnyway: string;
  readonly undo: string;
  readonly reset: string;
}

export const commandLine = (out: string | undefined): Commands => ({
  useAnyway: "ccs-lens train --no-check",
  undo: `ccs-lens train --undo${out === undefined ? "" : ` --out ${out}`}`,
  reset: "ccs-lens train --reset",
});

const MEASURES = {
  ndcgAt5: "nDCG@5",
  precisionAt1: "Precision@1",
  hitAt5: "Hit@5",
  hierarchicalF: "Hierarchical F",
  microF: "Micro F",
} as const;

const figure = (value: number): string => value.toFixed(3);
const signed = (value: number): string => `${value < 0 ? "" : "+"}${figure(value)}`;
const row = (name: string, ...cells: string[]): string =>
  `  ${name.padEnd(16)}${cells.map((cell) => cell.padStart(8)).join("")}`;

function figuresOf({ after, against, before, gain, seen }: Validation): string[] {
  const rows = (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).flatMap((name) => {
    const score = after[name];
    if (score === undefined) return [];
    if (!before) return row(MEASURES[name], figure(score));
    const interval = gain?.intervals[name]?.map(signed).join(" to ") ?? "";
    return row(MEASURES[name], figure(before[name] ?? 0), figure(score), `   ${interval}`);
  });
  const papers = `On ${counted(after.papers, "paper")}`;
  const tested = seen > 0 ? papers : `${papers}, each scored by a model that did not train on it`;
  if (!against) return [`${tested}:`, ...rows];
  const isNoisyLoss = !!gain && gain.ndcgAt5 < 0 && gain.intervals.ndcgAt5[1] >= 0;
  const caveat = `The shipped model was trained on ${seen} of these papers, so its figures are too high, as are those of a model adapted from it.`;
  return [
    `${tested}, against ${against}:`,
    row("", "before", "after", "   change, 95% interval"),
    ...rows,
    ...(seen > 0 ? [caveat] : []),
    ...(isNoisyLoss ? ["nDCG@5 fell, but by no more than chance explains."] : []),
  ];
}

function outcomeOf(
  { switched, refusal, validation }: Training,
  out: string | undefined,
  { useAnyway, reset }: Commands,
): string {
  if (!switched) {
    const reason =
      refusal === "mislabelled"
        ? "Neither model predicts these labels. Check that each paper has its own. The new model would learn mistakes"
        : `The new model did worse than ${validation?.against ?? "the old one"}`;
    return `${reason}, so it is not used. To use it all the same: "${useAnyway}".`;
  }
  return out === undefined
    ? `The editor and the command line now use the new model, wherever no model folder is named. "${reset}" goes back to the shipped one.`
    : `The new model is in ${out}. Use it with --model, or as "model" in .ccs-lens.json.`;
}

const replacementOf = ({ undo }: Commands): string[] => [
  "Earlier training is not carried over: the new model has not learned the papers of your earlier runs. To add papers, train on the old and the new ones together.",
  `The earlier model is kept. "${undo}" brings it back.`,
];

/** What a retrain did, in the same lines for the terminal and the editor. */
export function reportOf(
  training: Training,
  out: string | undefined,
  commands: Commands,
): string[] {
  const { adapted, scheme, method, papers, validation } = training;
  const tree = scheme === "custom" ? "your taxonomy" : scheme;
  const work = adapted
    ? `Adapted the shipped ${scheme} model to`
    : `Trained the ${method} method for ${tree} from scratch, on`;
  return [
    `${work} ${counted(papers, "paper")}.`,
    ...(validation ? figuresOf(validation) : []),
    outcomeOf(training, out, commands),
    ...(training.replaced ? replacementOf(commands) : []),
  ];
}
