import { setTimeout as sleep } from "node:timers/promises";
import type { Paper } from "./corpus.ts";
import { Editor } from "./editor.ts";
import { IN_BODY, MANUSCRIPTS } from "./manuscripts.ts";
import { percentile } from "./row.ts";

export const LONG_PAPER = 200_000;
export const BURSTS = 5;
const KEYSTROKES_A_BURST = 80;
const BETWEEN_KEYSTROKES_MS = 10;
/** Long enough for the server to see that the typing has paused, and to run the model. */
const PAUSE_MS = 500;

export interface Typing {
  /** The 95th percentile of the milliseconds from a keystroke to its findings. */
  readonly latency: number;
  readonly modelRuns: number;
}

async function typeIn(folder: string, name: string, text: string, mark: string): Promise<Typing> {
  const editor = await Editor.on(folder);
  const tab = await editor.open(name, text, mark);
  await editor.opinions();
  const runsBefore = editor.modelRuns;
  const latencies: number[] = [];
  for (let burst = 0; burst < BURSTS; burst++) {
    for (let key = 0; key < KEYSTROKES_A_BURST; key++) {
      latencies.push(await tab.type());
      await sleep(BETWEEN_KEYSTROKES_MS);
    }
    await sleep(PAUSE_MS);
  }
  await editor.quit();
  return { latency: percentile(latencies, 95), modelRuns: editor.modelRuns - runsBefore };
}

/** In each format, types after `mark` in a long paper, and in one with no body. Each gets a new server. */
export async function* typingAt(
  mark: string,
  paper: Paper,
  folder: string,
): AsyncGenerator<{ name: string; long: Typing; empty: Typing }> {
  for (const [name, manuscript] of Object.entries(MANUSCRIPTS)) {
    const long = await typeIn(folder, name, manuscript(paper, LONG_PAPER), mark);
    const empty = await typeIn(folder, name, manuscript(paper, 0), IN_BODY);
    yield { name, long, empty };
  }
}
