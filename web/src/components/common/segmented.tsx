import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: Iterable<readonly [Value, string]>;
  value: Value | undefined;
  onChange: (value: Value) => void;
}

/** Radio buttons in a row. */
export function Segmented<Value>({ label, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {[...options].map(([option, text]) => (
        <label key={text}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
