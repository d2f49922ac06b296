import type { Command } from "commander";
import { counted } from "../../amounts.ts";
import { matches } from "../../service/feedback.ts";
import { displayName } from "../../taxonomy/taxonomy.ts";
import { examples, formatOption } from "../options.ts";
import { openService } from "../service.ts";
import { print, printJson, say, styled } from "../terminal.ts";

interface Options {
  readonly erase?: boolean;
  readonly concept?: string;
  readonly format: string;
}

const VERDICT_NAMES = { accepted: "accepted", rejected: "dismissed", declared: "declared" };

export function register(program: Command): void {
  program
    .command("feedback")
    .description(
      "List or erase what the editor remembers: your choices, and the papers it learned from",
    )
    .argument("[paper]", "only the entries of this paper, named by its root file")
    .option("--concept <id>", "only the entries of this concept")
    .option("--erase", "erase the entries")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "See all that is kept": "ccs-lens feedback",
        "Forget one paper": "ccs-lens feedback --erase paper.tex",
        "Forget everything": "ccs-lens feedback --erase",
      }),
    )
    .action(run);
}

async function run(path: string | undefined, { erase, concept, format }: Options): Promise<void> {
  const { feedback, schemes } = (await openService()).service;
  const { pathOf, uriOf } = await import("../../node/files/disk.ts");
  const { homeFolder } = await import("../../node/files/home.ts");
  // A paper in a virtual workspace has a URI and no path. A Windows drive is not a scheme.
  const paper = path === undefined || /^[\w+.-]{2,}:/.test(path) ? path : uriOf(path);
  if (erase) {
    const erased = feedback.erase({ paper, concept });
    return format === "json"
      ? printJson({ erased })
      : print(`Erased ${counted(erased, "choice")}.`);
  }

  const entries = feedback.list().filter(matches({ paper, concept }));
  entries.sort((a, b) => a.paper.localeCompare(b.paper));
  for (const file of feedback.unreadable())
    say(`${file} is not used: it is damaged, or needs a newer CCS Lens.`);
  for (const [at, entry] of entries.entries()) {
    if (format === "json") {
      await printJson(entry);
      continue;
    }
    const { paper: uri, scheme, concept: id, verdict, time } = entry;
    if (uri !== entries[at - 1]?.paper)
      await print(styled("bold", uri.startsWith("file:") ? pathOf(uri) : uri));
    const known = scheme === "custom" ? undefined : schemes[scheme].get(id);
    await print(
      `  ${time.slice(0, "yyyy-mm-dd".length)}  ${VERDICT_NAMES[verdict].padEnd(9)}  ${known ? displayName(known) : ""}`,
      styled("dim", `  ${id}`),
    );
  }
  say(`${counted(entries.length, "choice")} in ${homeFolder("feedback")}`);
}
