import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Key extends string> {
  label: string;
  names: Readonly<Record<Key, string>>;
  current: Signal<Key>;
  /** The current tab's panel. */
  children: ComponentChildren;
}

export function Tabs<Key extends string>({ label, names, current, children }: Props<Key>): VNode {
  const id = useId();
  const keys = Object.keys(names) as Key[];

  function onKeyDown(event: KeyboardEvent): void {
    const at = keys.indexOf(current.value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % keys.length, Home: 0, End: -1 }[
      event.key
    ];
    const key = to === undefined ? undefined : keys.at(to);
    if (!key) return;
    event.preventDefault();
    current.value = key;
    document.getElementById(id + key)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {keys.map((key) => (
          <button
            key={key}
            id={id + key}
            role="tab"
            aria-selected={key === current.value}
            aria-controls={id}
            tabIndex={key === current.value ? 0 : -1}
            onClick={() => (current.value = key)}
          >
            {names[key]}
          </button>
        ))}
      </div>
      <div id={id} class="stack" role="tabpanel" aria-labelledby={id + current.value}>
        {children}
      </div>
    </div>
  );
}
