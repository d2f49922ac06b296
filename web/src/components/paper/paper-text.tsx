import type { VNode } from "preact";
import { SAMPLE } from "../../sample.ts";
import { readText, text, typeText } from "../../state/input.ts";
import { FileButton } from "../common/file-button.tsx";
import { PRIVATE_TEXT } from "../common/private-text.ts";

export function PaperText(): VNode {
  const isEmpty = text.value === "";
  return (
    <div class="stack">
      <label for="paper-text" class="quiet">
        Paste a title and abstract, LaTeX, or a CCS block.
      </label>
      <textarea
        id="paper-text"
        {...PRIVATE_TEXT}
        placeholder={"Title of your paper\n\nIts abstract…\n\nKeywords: if you have any"}
        value={text.value}
        onInput={({ currentTarget }) => typeText(currentTarget.value)}
      />
      <div class="row">
        <FileButton label="Choose files" />
        <button class="button plain" onClick={() => readText(isEmpty ? SAMPLE : "")}>
          {isEmpty ? "Try a sample" : "Clear the text"}
        </button>
      </div>
      <p class="hint">
        Or drop a PDF, a Word file, a source file or Overleaf’s zip anywhere on this page. Chairs:
        drop many papers, or a zip of them, for a report.
      </p>
    </div>
  );
}
