import { Argument, program } from "commander";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Corpus } from "./corpus.ts";
import type { Options, Row } from "./row.ts";
import { abstract } from "./rows/abstract.ts";
import { batch } from "./rows/batch.ts";
import { body } from "./rows/body.ts";
import { catalogue } from "./rows/catalogue.ts";
import { cold } from "./rows/cold.ts";
import { feedback } from "./rows/feedback.ts";
import { growth } from "./rows/growth.ts";
import { largeCorpus } from "./rows/large-corpus.ts";
import { memory } from "./rows/memory.ts";
import { pdfs } from "./rows/pdfs.ts";
import { refusals } from "./rows/refusals.ts";
import { submissions } from "./rows/submissions.ts";
import { training } from "./rows/training.ts";
import { zip } from "./rows/zip.ts";
import { webBytes } from "./rows/web-bytes.ts";
import { webRanking } from "./rows/web-ranking.ts";

const ROWS = {
  cold,
  feedback,
  batch,
  catalogue,
  training,
  "large-corpus": largeCorpus,
  body,
  abstract,
  memory,
  submissions,
  zip,
  pdfs,
  growth,
  refusals,
  "web-bytes": webBytes,
  "web-ranking": webRanking,
} satisfies Record<string, Row>;
type Name = keyof typeof ROWS;

function printLine(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

async function measure(name: Name, corpus: Corpus, options: Options): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ccs-lens-bench-"));
  // Keeps the user's own retrained models and feedback out of it.
  process.env.CCS_LENS_HOME = join(folder, "home");
  try {
    for await (const { work, measured, target, holds } of ROWS[name](corpus, folder, options)) {
      printLine(name, work, measured, target, holds ? "Yes" : "**No**");
      if (!holds) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await program
  .name("npm run bench --")
  .description(
    "Prints the table of docs/performance.md, and ends with status 1 if a target is missed.",
  )
  .argument("<corpus>", "the folder of the corpus files")
  .addArgument(new Argument("[row...]", "the rows to run, if not all").choices(Object.keys(ROWS)))
  .option("--pdfs <folder>", "real PDFs for the row pdfs, which is left out without them")
  .action(async (folder: string, chosen: Name[], options: Options) => {
    console.log(
      `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`,
    );
    printLine("Row", "Work", "Measured", "Target", "Holds");
    printLine(...Array<string>(5).fill("---"));
    const all = (Object.keys(ROWS) as Name[]).filter((name) => name !== "pdfs" || options.pdfs);
    for (const name of chosen.length > 0 ? chosen : all)
      await measure(name, new Corpus(folder), options);
  })
  .parseAsync();
