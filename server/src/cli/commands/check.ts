import type { Command } from "commander";
import { counted } from "../../amounts.ts";
import type { PolicyOptions } from "../../service/settings/policy.ts";
import type { Review } from "../../report/review.ts";
import { isProblem } from "../../rules/finding.ts";
import { MOST_REQUIRED } from "../../rules/rule.ts";
import type { ReviewFormat } from "../formats/format.ts";
import {
  columnOption,
  examples,
  formatOption,
  modelOption,
  pathsArgument,
  withTrustOptions,
} from "../options.ts";
import { withProgress } from "../progress.ts";
import { readable } from "../results.ts";
import { openService } from "../service.ts";
import { EXIT, exitWith, say } from "../terminal.ts";

const FORMATS = {
  text: () => import("../formats/text.ts"),
  json: () => import("../formats/json.ts"),
  sarif: () => import("../formats/sarif.ts"),
  github: () => import("../formats/github.ts"),
  csv: () => import("../formats/csv.ts"),
  html: () => import("../formats/html.ts"),
} satisfies Record<string, () => Promise<ReviewFormat>>;

interface Options extends PolicyOptions {
  readonly format: keyof typeof FORMATS;
}

type Flags = Omit<Options, "require"> & { readonly require?: string | true };

function summary(papers: number, severities: readonly string[]): string {
  const count = (...kinds: string[]): number =>
    severities.filter((kind) => kinds.includes(kind)).length;
  const totals = Object.entries({
    error: count("error"),
    warning: count("warning"),
    note: count("information", "hint"),
  }).flatMap(([noun, total]) => (total > 0 ? counted(total, noun) : []));
  return `Checked ${counted(papers, "paper")}: ${totals.join(", ") || "no findings"}.`;
}

async function run(paths: string[], options: Options): Promise<void> {
  const { service, targets } = await openService(paths);
  const format: ReviewFormat = await FORMATS[options.format]();
  const reviews: Review[] = [];
  const unread: string[] = [];
  const severities: string[] = [];
  const silenced: string[] = [];
  let [papers, overruled] = [0, 0];
  const forChair = options.format === "html" || options.format === "csv";
  await withProgress("Checking", async (progress) => {
    const outcomes = service.check(targets, { ...options, forChair, progress });
    for await (const review of readable(outcomes, paths, { unread, forHook: true })) {
      papers++;
      if (review.overruled) overruled++;
      severities.push(...review.findings.map(({ severity }) => severity));
      silenced.push(...(review.silenced ?? []).map(({ code }) => code));
      if (review.findings.some(isProblem)) exitWith(EXIT.findings);
      if (format.all) reviews.push(review);
      await format.paper?.(review);
    }
  });
  await format.all?.(reviews, unread);
  if (options.format === "text" && papers > 0) say(summary(papers, severities));
  if (silenced.length > 0) {
    const codes = [...new Set(silenced)].join(", ");
    const advice = options.trust === undefined ? " For others' papers, add --no-trust." : "";
    say(`Comments or settings silenced ${counted(silenced.length, "problem")}: ${codes}.${advice}`);
  }
  if (overruled > 0 && options.trust === undefined) {
    say(
      `The settings or silencing comments of ${counted(overruled, "paper")} were not obeyed. If the papers are yours, add --trust.`,
    );
  }
}

export function register(program: Command): void {
  withTrustOptions(
    program
      .command("check")
      .description("Find problems in the concepts that papers declare")
      .addArgument(pathsArgument().argOptional())
      .option("--require [n]", "every paper must declare a concept, or n of them")
      .addOption(columnOption())
      .addOption(modelOption())
      .addOption(formatOption("sarif", "github", "csv", "html")),
  )
    .addHelpText(
      "after",
      examples({
        "Your own paper": "ccs-lens check paper.tex",
        "A report on a folder of submissions":
          "ccs-lens check --format html submissions/ > report.html",
        "Ask for three concepts in each paper": "ccs-lens check --require 3 submissions/",
        "Annotations in a GitHub workflow": "ccs-lens check --format github --trust .",
      }),
    )
    .action((paths: string[], options: Flags, command: Command) => {
      // In `--require submissions/`, what follows the option is a path.
      const { require: given } = options;
      const isCount = typeof given === "string" && /^\d+$/.test(given) && paths.length > 0;
      const named = typeof given === "string" && !isCount ? [given, ...paths] : paths;
      const require = isCount ? Number(given) : Number(!!given);
      if (named.length === 0) command.error("error: missing required argument 'path'");
      if (require > MOST_REQUIRED) command.error(`error: --require takes at most ${MOST_REQUIRED}`);
      return run(named, { ...options, require });
    });
}
