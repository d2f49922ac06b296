import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { chosenFiles } from "../../host/dropped-files.ts";
import { readFiles } from "../../state/input.ts";
import { Icon } from "./icon.tsx";

export function FileButton({ label }: { label: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class="button" onClick={() => input.current?.click()}>
        <Icon name="upload" /> {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          readFiles(chosenFiles(currentTarget.files ?? []));
          // Or the same file, saved again, could not be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
