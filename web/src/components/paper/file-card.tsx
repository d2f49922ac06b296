import type { VNode } from "preact";
import { readText, showsSubmissions, text } from "../../state/input.ts";
import { paper } from "../../state/paper.ts";
import type { FileSource } from "../../worker/source.ts";
import { FileButton } from "../common/file-button.tsx";
import { IconButton } from "../common/icon-button.tsx";
import { Icon } from "../common/icon.tsx";
import { focusStep } from "../common/step.tsx";

function close(): void {
  readText(text.value);
  focusStep(1);
}

export function FileCard({ source }: { source: FileSource }): VNode {
  const { value } = paper.value;
  const view = value?.source === source.id ? value : undefined;
  return (
    <div class="stack">
      <div class="file-card">
        <Icon name="file" />
        <div>
          <strong>{view ? view.title || "No title was found" : "Reading…"}</strong>
          <p class="hint">{view?.name}</p>
        </div>
        <IconButton icon="close" label="Close this file" onClick={close} />
      </div>
      <div class="row">
        <FileButton label="Choose other files" />
        {source.path && (
          <button class="button plain" onClick={() => (showsSubmissions.value = true)}>
            <Icon name="back" /> All papers
          </button>
        )}
      </div>
    </div>
  );
}
