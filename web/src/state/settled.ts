import { computed, effect } from "@preact/signals";
import { answer, question } from "./assistant.ts";
import { isTyping, reading } from "./input.ts";
import { paper, searchResults } from "./paper.ts";
import { forms } from "./selection.ts";

/** Whether anything on the page is about to change. */
export const isBusy = computed(
  () =>
    isTyping.value ||
    [reading, paper, searchResults, question, answer, forms].some(({ value }) => value.pending),
);

/** Waits until the page shows the user's last change, so that nothing stale is copied or saved. */
export function settled(): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (isBusy.value) return;
      this.dispose();
      resolve();
    });
  });
}
