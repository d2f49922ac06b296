import type { ComponentChildren, VNode } from "preact";

interface Props {
  number: number;
  title: string;
  /** Stands beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** Moves the focus to a step, as when the control that had it goes away. */
export function focusStep(number: number, { scroll = false } = {}): void {
  const heading = document.getElementById(`step-${number}`);
  heading?.focus({ preventScroll: true });
  if (scroll) heading?.closest("section")?.scrollIntoView();
}

export function Step({ number, title, aside, children }: Props): VNode {
  return (
    <section class="card step" aria-labelledby={`step-${number}`}>
      <div class="step-head">
        <h2 id={`step-${number}`} tabIndex={-1}>
          <span class="step-number">{number}</span> {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
