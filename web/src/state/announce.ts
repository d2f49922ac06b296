import { signal } from "@preact/signals";

/** What a screen reader says next. A new `id` makes it repeat the same words. */
export const announcement = signal({ id: 0, text: "" });

export function announce(text: string): void {
  announcement.value = { id: announcement.peek().id + 1, text };
}
