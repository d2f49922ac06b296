import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { announce } from "../../state/announce.ts";
import { Icon } from "./icon.tsx";
import { Notice } from "./notice.tsx";

const SHOWN_MILLISECONDS = 2000;

interface Props {
  label: string;
  primary?: boolean;
  /** By media type. Safari lets a page copy only at the click, so what comes later is promised. */
  content: () => Record<string, Promise<string>>;
}

export function CopyButton({ label, primary, content }: Props): VNode {
  const state = useSignal<"copied" | "refused">();

  async function copy(): Promise<void> {
    const blobs = Object.entries(content()).map(
      ([type, text]) => [type, text.then((it) => new Blob([it], { type }))] as const,
    );
    try {
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      state.value = "copied";
      announce("Copied.");
      setTimeout(() => (state.value = undefined), SHOWN_MILLISECONDS);
    } catch {
      state.value = "refused";
    }
  }

  const isCopied = state.value === "copied";
  return (
    <>
      <button class={primary ? "button primary" : "button"} onClick={() => void copy()}>
        <Icon name={isCopied ? "check" : "copy"} /> {isCopied ? "Copied" : label}
      </button>
      {state.value === "refused" && (
        <Notice kind="warning" urgent>
          Your browser did not allow that. Select the text on the page, and copy it yourself.
        </Notice>
      )}
    </>
  );
}
