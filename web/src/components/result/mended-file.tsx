import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { saveFile } from "../../host/save-file.ts";
import { ask } from "../../host/workers.ts";
import { subject } from "../../state/input.ts";
import type { Answer } from "../../state/query.ts";
import { selection } from "../../state/selection.ts";
import { settled } from "../../state/settled.ts";
import type { MendedFiles } from "../../worker/service.worker.ts";
import { Icon } from "../common/icon.tsx";
import { Notice } from "../common/notice.tsx";

export function MendedFile(): VNode {
  const outcome = useSignal<Answer<MendedFiles>>({});
  useEffect(() => selection.subscribe(() => (outcome.value = {})), [outcome]);

  async function download(): Promise<void> {
    if (outcome.value.pending) return;
    outcome.value = { pending: true };
    try {
      await settled();
      const value = await ask((api) => api.mend(subject.value, selection.value));
      for (const { name, bytes } of value.files) saveFile(name, bytes as BlobPart);
      outcome.value = { value };
    } catch (error) {
      outcome.value = { error: (error as Error).message };
    }
  }

  const { value, error, pending } = outcome.value;
  return (
    <div class="stack">
      <button class="button primary" aria-disabled={pending} onClick={() => void download()}>
        <Icon name="download" /> Download the mended file
      </button>
      {error && (
        <Notice kind="error" urgent>
          {error} You can still copy the concepts below.
        </Notice>
      )}
      {value && (
        <Notice kind={value.remaining.length > 0 ? "warning" : "success"} urgent>
          {value.files.length === 0 && <p>Your paper already declares exactly these concepts.</p>}
          {value.files.map(({ path }) => (
            <p key={path}>
              Put the download in place of <strong>{path}</strong>.
            </p>
          ))}
          {value.remaining.map((message) => (
            <p key={message}>Left to do: {message}</p>
          ))}
        </Notice>
      )}
    </div>
  );
}
