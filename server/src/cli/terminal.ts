import { once } from "node:events";
import { styleText } from "node:util";

export const EXIT = { done: 0, findings: 1, unreadable: 2, bug: 70 } as const;

/** Control characters but for tabs and line ends, and the marks that reorder text on screen. */
const UNSAFE = /[^\P{Cc}\t\r\n]|\r(?!\n)|[\u202A-\u202E\u2066-\u2069]/gu;

/** Spells out what a terminal would obey. The spelling is JSON's, so JSON keeps its meaning. */
export const escapeControls = (text: string): string =>
  text.replace(UNSAFE, (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const oneLine = (text: string): string => text.replace(/[\t\r\n]+/g, " ");

export type Style = "bold" | "italic" | "dim" | "red" | "yellow" | "green" | "cyan";
export type Text = string | { readonly style: Style; readonly text: string };

export const styled = (style: Style, text: string): Text => ({ style, text });

/** Set while a progress bar holds the last line of the terminal. */
let wipeProgress: (() => void) | undefined;

export function beforeWriting(wipe: (() => void) | undefined): void {
  wipeProgress = wipe;
}

/** Writes to standard output. Await it, so that a slow pipe sets the pace. */
export async function write(...parts: readonly Text[]): Promise<void> {
  const { stdout } = process;
  const coloured = stdout.isTTY && stdout.hasColors();
  const painted = parts.map((part) => {
    if (typeof part === "string") return escapeControls(part);
    return coloured ? styleText(part.style, escapeControls(part.text)) : escapeControls(part.text);
  });
  if (stdout.isTTY) wipeProgress?.();
  if (!stdout.write(painted.join(""))) await once(stdout, "drain");
}

/** Writes a result, and ends the line. */
export const print = (...parts: readonly Text[]): Promise<void> => write(...parts, "\n");

export const printJson = (value: unknown): Promise<void> => print(JSON.stringify(value));

/** Writes a message to standard error, as one line. */
export function say(message: string): void {
  wipeProgress?.();
  process.stderr.write(`${escapeControls(oneLine(message))}\n`);
}

/** Sets the exit status, unless a graver one is set. */
export function exitWith(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.done), status);
}

/** Reports an input that could not be used. The command goes on, and ends with status 2. */
export function complain(message: string): void {
  say(`ccs-lens: ${message}`);
  exitWith(EXIT.unreadable);
}
