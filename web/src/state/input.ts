/** What the user gave. A source becomes the page's paper only once it is read, so a bad one changes nothing. */
import { batch, computed, signal } from "@preact/signals";
import { ask } from "../host/workers.ts";
import type { FileSet, FileSource, Source, Subject, TextSource } from "../worker/source.ts";
import { query } from "./query.ts";

/** A pause in typing, after which the text is read. */
const PAUSE_MILLISECONDS = 200;

/** The text has changed since it was last read. */
export const isTyping = signal(false);

let count = 0;
let pause: ReturnType<typeof setTimeout> | undefined;
const textSource = (text: string): TextSource => ({ id: ++count, text });

export const text = signal("");
export const requested = signal<Source>();
export const subject = signal<Subject>({ source: textSource("") });
/** Changes when the paper becomes another file, and not when its text is edited. */
export const fileId = computed(() =>
  "files" in subject.value.source ? subject.value.source.id : 0,
);
/** Files that hold several papers. */
export const submissions = signal<FileSource>();
export const showsSubmissions = signal(false);

function accept(source: Source, isOnePaper: boolean): void {
  if (isOnePaper) {
    const isEdit = "text" in source && "text" in subject.peek().source;
    subject.value = { source, scheme: isEdit ? subject.peek().scheme : undefined };
  } else if ("files" in source) submissions.value = source;
  else throw new Error("This is a list of papers. Save it as a file, and drop that here.");
  showsSubmissions.value = !isOnePaper;
}

export const reading = query((signal) => {
  const source = requested.value;
  if (!source) return undefined;
  const options = { signal, interrupt: "files" in source };
  return ask((api) => api.isOnePaper(source), options).then((isOnePaper) => {
    signal.throwIfAborted();
    batch(() => accept(source, isOnePaper));
  });
});

function request(source: Source | undefined): void {
  clearTimeout(pause);
  batch(() => {
    requested.value = source;
    isTyping.value = false;
  });
}

export function readText(value: string): void {
  text.value = value;
  request(textSource(value));
}

export function typeText(value: string): void {
  text.value = value;
  isTyping.value = true;
  clearTimeout(pause);
  pause = setTimeout(readText, PAUSE_MILLISECONDS, value);
}

export function readFiles(files: FileSet, path?: string): void {
  if (files.size > 0) request({ id: ++count, files, path });
}

/** Also takes away the message of a reading that failed. */
export function cancelReading(): void {
  request(undefined);
}
