import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { droppedFiles } from "../host/dropped-files.ts";
import { readFiles } from "../state/input.ts";
import { Icon } from "./common/icon.tsx";

/** The whole window takes files. Otherwise a drop that missed would replace the page with the file. */
export function DropOverlay(): VNode {
  // Entering a child comes before leaving its parent, so the entries are counted.
  const depth = useSignal(0);
  useEffect(() => {
    const listeners = new AbortController();
    const on = (type: keyof WindowEventMap, handle?: (data: DataTransfer) => unknown): void => {
      const listener = (event: Event): void => {
        const { dataTransfer } = event as DragEvent;
        if (!dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle?.(dataTransfer);
      };
      addEventListener(type, listener, listeners);
    };
    on("dragenter", () => depth.value++);
    on("dragleave", () => depth.value--);
    on("dragover");
    on("drop", async (data) => {
      depth.value = 0;
      readFiles(await droppedFiles(data));
    });
    return () => listeners.abort();
  }, [depth]);

  return (
    <div class="drop-overlay" hidden={depth.value <= 0}>
      <Icon name="upload" />
      <strong>Drop to read</strong>
      <span>One paper, or many for a report</span>
    </div>
  );
}
