import type { VNode } from "preact";
import { subject } from "../../state/input.ts";
import { paper } from "../../state/paper.ts";
import { Notice } from "../common/notice.tsx";
import { ReadingStatus } from "../common/reading-status.tsx";
import { Step } from "../common/step.tsx";
import { Declared } from "./declared.tsx";
import { FileCard } from "./file-card.tsx";
import { Findings } from "./findings.tsx";
import { PaperText } from "./paper-text.tsx";

export function PaperStep(): VNode {
  const { value: view, error } = paper.value;
  const { source } = subject.value;
  return (
    <Step number={1} title="Add your paper">
      {"files" in source ? <FileCard source={source} /> : <PaperText />}
      <ReadingStatus />
      {error && (
        <Notice kind="error" urgent>
          {error}
        </Notice>
      )}
      {view && <Declared view={view} />}
      {view && <Findings view={view} />}
    </Step>
  );
}
