import { fork, type ChildProcess } from "node:child_process";
import { on } from "node:events";
import { InputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { readPages } from "../../formats/pdf/read.ts";
import { schemes, scriptOf } from "../shipped.ts";
import type { Answer } from "./watchdog.process.ts";

/** A folder's PDFs share one process. After this long without work it gives its memory back. */
const IDLE_MILLISECONDS = 2000;

/** Each with the timer that ends it. */
const idle = new Map<ChildProcess, NodeJS.Timeout>();

function hire(): ChildProcess {
  for (const [warden, timer] of idle) {
    idle.delete(warden);
    clearTimeout(timer);
    if (!warden.connected) continue;
    warden.ref();
    warden.channel?.ref();
    return warden;
  }
  return fork(scriptOf("watchdog.process"), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

/** This thread then stays until it has seen the process end, which would otherwise be left a zombie. */
function dismiss(warden: ChildProcess): void {
  idle.delete(warden);
  warden.ref();
  warden.kill("SIGKILL");
}

function release(warden: ChildProcess): void {
  idle.set(warden, setTimeout(dismiss, IDLE_MILLISECONDS, warden).unref());
  warden.unref();
  warden.channel?.unref();
}

process.on("beforeExit", () => {
  for (const warden of idle.keys()) dismiss(warden);
});

async function ask(warden: ChildProcess, bytes: Uint8Array, signal?: AbortSignal): Promise<Answer> {
  warden.send(bytes);
  for await (const [answer] of on(warden, "message", { close: ["close"], signal }))
    return answer as Answer;
  return { refusal: "The PDF's reader was ended, perhaps for want of memory." };
}

/**
 * Reads a PDF's front matter, or throws an `InputError`. pdf.js has no limits of its own, and no look
 * at a file foretells its cost, so it runs in another process, which is ended if it goes too far.
 */
export async function readPdf(
  uri: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Paper> {
  const warden = hire();
  const answer = await ask(warden, bytes, signal).catch((error: unknown) => {
    dismiss(warden);
    throw error;
  });
  if ("excess" in answer) dismiss(warden);
  else release(warden);
  if ("pages" in answer) return readPages(uri, answer, schemes);
  throw new InputError(
    "excess" in answer
      ? `The PDF takes more than the limit of ${answer.excess} to read.`
      : answer.refusal,
  );
}
