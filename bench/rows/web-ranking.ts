import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runInThisContext } from "node:vm";
import type { Page } from "playwright-core";
import { launchChromium, openBuiltPage, paste } from "../browser.ts";
import type { Paper } from "../corpus.ts";
import { plainText } from "../peers/annif.ts";
import { ROOT } from "../process.ts";
import { amount, percentile, ratio, type Figure, type Row } from "../row.ts";

const FILES = ["ccs2012.json", "ccs2012.model", "word-vectors.bin"];
const [TURNS, PAPERS_A_TURN] = [10, 30];
const WORDS = 20;
/** What browsers call a long task. */
const MOST_MILLISECONDS = 50;

async function ranking(page: Page, papers: readonly Paper[]): Promise<Figure> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "bench/ranking-timer.ts")],
    bundle: true,
    minify: true,
    globalName: "bundle",
    write: false,
  });
  const files = FILES.map((name) => [name, readFileSync(join(ROOT, "models", name), "base64")]);
  const setUp = `${outputFiles[0]?.text} globalThis.time = bundle.rankingTimer(${JSON.stringify(Object.fromEntries(files))}); 0`;
  await page.evaluate(setUp);
  runInThisContext(setUp);
  const [inChromium, inNode]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    const call = `time(${JSON.stringify(papers.slice(turn * PAPERS_A_TURN, (turn + 1) * PAPERS_A_TURN))})`;
    inChromium.push(...(await page.evaluate<number[]>(call)));
    inNode.push(...(runInThisContext(call) as number[]));
  }
  const medians = [percentile(inChromium, 50), percentile(inNode, 50)] as const;
  return ratio("Ranking one abstract in Chromium / in Node", medians, "ms", 2);
}

/** Typing can wait only for the page's own thread, so this is all that it can wait for. */
async function typing(page: Page, [first, second = first]: [Paper, ...Paper[]]): Promise<Figure> {
  await openBuiltPage(page);
  await paste(page, plainText(first), "Suggestions");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMilliseconds = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  const costs: number[] = [];
  for (const word of second.abstract.split(" ").slice(0, WORDS)) {
    const before = await busyMilliseconds();
    await page.keyboard.insertText(` ${word}`);
    await sleep(1000);
    costs.push((await busyMilliseconds()) - before);
  }
  const cost = percentile(costs, 95);
  return {
    work: "The page's own thread, for an edit and its new suggestions",
    measured: amount(cost, "ms"),
    target: `≤ ${MOST_MILLISECONDS} ms`,
    holds: cost <= MOST_MILLISECONDS,
  };
}

export const webRanking: Row = async function* (corpus) {
  const browser = await launchChromium();
  try {
    const papers = corpus.papers("ccs2012-dev");
    yield await ranking(await browser.newPage(), papers);
    yield await typing(await browser.newPage(), papers);
  } finally {
    await browser.close();
  }
};
