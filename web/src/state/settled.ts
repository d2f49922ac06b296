import { computed } from "@preact/signals";
import { answer, question } from "./assistant.ts";
import { isTyping, reading } from "./input.ts";
import { paper, searchResults } from "./paper.ts";
import { forms } from "./selection.ts";

const QUERIES = [reading, paper, searchResults, question, answer, forms];

/** Whether anything on the page is about to change. */
export const isBusy = computed(() => isTyping.value || QUERIES.some(({ value }) => value.pending));

/** Waits until the page shows the user's last change, so that nothing stale is copied or saved. */
export async function settled(): Promise<void> {
  while (isBusy.value) await new Promise((resolve) => setTimeout(resolve, 20));
}
