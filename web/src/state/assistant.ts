/** The question for the user's own assistant, and its answer. The user carries both by hand. */
import { computed, signal } from "@preact/signals";
import { counted } from "../../../server/src/amounts.ts";
import { ask } from "../host/workers.ts";
import { announce } from "./announce.ts";
import { fileId, subject } from "./input.ts";
import { paper, scheme } from "./paper.ts";
import { query } from "./query.ts";
import { replace } from "./selection.ts";

export const question = query((signal) => {
  const { value } = paper.value;
  if (!value?.suggested.length) return undefined;
  return ask((api) => api.question(subject.peek()), { signal });
});

export const reply = signal("");

// A reply is about one paper, in one scheme.
computed(() => `${fileId.value} ${scheme.value}`).subscribe(() => (reply.value = ""));

export const answer = query((signal) => {
  const text = reply.value.trim();
  if (!text) return undefined;
  return ask((api) => api.answer(subject.peek(), text), { signal }).then((read) => {
    signal.throwIfAborted();
    const ticked = read.chosen.filter(({ recommended }) => recommended);
    replace(ticked);
    announce(`${counted(ticked.length, "concept")} ticked.`);
    return read;
  });
});
