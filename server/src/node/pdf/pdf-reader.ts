import { fork, type ChildProcess } from "node:child_process";
import { on, once } from "node:events";
import type { PdfPages } from "../../formats/pdf/pages.ts";
import { InputError } from "../../input-error.ts";
import { scriptOf } from "../shipped.ts";
import type { PdfLimits, Reply, Request } from "./watchdog.process.ts";

export interface PdfReader {
  readonly pdfPages: PdfPages;
  /** Ends all processes and starts no more. Await it before ending the thread, or they become zombies. */
  readonly close: () => Promise<void>;
}

/** A paper takes under a second of CPU time, and a few dozen megabytes. */
const LIMITS: PdfLimits = { cpuSeconds: 10, clockSeconds: 600, megabytes: 500 };
/** A folder's PDFs share one process. It ends after this long without work, to free its memory. */
const IDLE_MILLISECONDS = 2000;

/**
 * PDFium has no limits of its own, and a file's cost cannot be predicted. So it runs in child
 * processes, which are killed when they exceed a limit. None starts before the first PDF.
 */
export function createPdfReader(limits: Partial<PdfLimits> = {}): PdfReader {
  /** Each live process, with the timer that ends it if it is idle. */
  const children = new Map<ChildProcess, NodeJS.Timeout | undefined>();
  const killAll = (): Promise<unknown> => Promise.all([...children.keys()].map(kill));
  const onExit = (): void => void killAll();
  let closed = false;

  function acquire(): ChildProcess {
    if (children.size === 0) process.once("beforeExit", onExit);
    const child = [...children].find(([{ connected }, idle]) => idle && connected)?.[0] ?? start();
    clearTimeout(children.get(child));
    children.set(child, undefined);
    child.ref();
    child.channel?.ref();
    return child;
  }

  function release(child: ChildProcess): void {
    children.set(child, setTimeout(() => void kill(child), IDLE_MILLISECONDS).unref());
    child.unref();
    child.channel?.unref();
  }

  async function kill(child: ChildProcess): Promise<void> {
    clearTimeout(children.get(child));
    children.set(child, undefined);
    child.ref();
    if (child.kill("SIGKILL")) await once(child, "exit");
    children.delete(child);
    if (children.size === 0) process.off("beforeExit", onExit);
  }

  const pdfPages: PdfPages = async (bytes, signal) => {
    if (closed) throw new Error("The PDF reader is closed.");
    const child = acquire();
    let reply: Reply | undefined;
    try {
      reply = await send(child, { bytes, limits: { ...LIMITS, ...limits } }, signal);
    } finally {
      if (!reply || "exceeded" in reply) await kill(child);
      else release(child);
    }
    if (!reply) throw new InputError("The PDF reader was stopped. Memory may have run out.");
    if ("pages" in reply) return reply;
    if ("error" in reply) throw new InputError(reply.error);
    throw new InputError(`The PDF takes more than the limit of ${reply.exceeded} to read.`);
  };
  const close = async (): Promise<void> => {
    closed = true;
    await killAll();
  };
  return { pdfPages, close };
}

function start(): ChildProcess {
  return fork(scriptOf("watchdog.process"), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
}

/** Gives no reply if the process ends first. */
async function send(
  child: ChildProcess,
  request: Request,
  signal?: AbortSignal,
): Promise<Reply | undefined> {
  const replies = on(child, "message", { close: ["close"], signal });
  child.send(request, () => undefined);
  for await (const [reply] of replies) return reply as Reply;
  return undefined;
}
