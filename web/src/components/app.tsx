import type { VNode } from "preact";
import { announcement } from "../state/announce.ts";
import { showsSubmissions } from "../state/input.ts";
import { isBusy } from "../state/settled.ts";
import { ChooseStep } from "./choose/choose-step.tsx";
import { DropOverlay } from "./drop-overlay.tsx";
import { Footer } from "./footer.tsx";
import { Header } from "./header.tsx";
import { PaperStep } from "./paper/paper-step.tsx";
import { ResultStep } from "./result/result-step.tsx";
import { Submissions } from "./submissions/submissions.tsx";

export function App(): VNode {
  const { id, text } = announcement.value;
  return (
    <>
      <Header />
      <main data-busy={isBusy}>
        {showsSubmissions.value && <Submissions />}
        <div class="steps" hidden={showsSubmissions.value}>
          <PaperStep />
          <ChooseStep />
          <ResultStep />
        </div>
        <div class="visually-hidden" role="status">
          <span key={id}>{text}</span>
        </div>
        <DropOverlay />
      </main>
      <Footer />
    </>
  );
}
