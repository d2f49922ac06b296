import type { ComponentChildren, VNode } from "preact";

interface Props {
  number: number;
  title: string;
  /** Stands beside the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** For when the control that had the focus goes away. */
export function focusStep(number: number): void {
  document.getElementById(`step-${number}`)?.focus({ preventScroll: true });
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
