import type { VNode } from "preact";
import { subject } from "../../state/input.ts";
import { paper, scheme } from "../../state/paper.ts";
import { Segmented } from "../common/segmented.tsx";

const NAMES = new Map([
  ["ccs2012", "CCS 2012"],
  ["ccs1998", "CCS 1998"],
] as const);

export function SchemeSwitch(): VNode {
  const accepts = paper.value.value?.accepts;
  if (accepts && [...NAMES.keys()].some((it) => !accepts.includes(it)))
    return <p class="hint">Your template uses {NAMES.get(scheme.value)}</p>;
  return (
    <Segmented
      label="Scheme"
      options={NAMES}
      value={subject.value.scheme ?? scheme.value}
      onChange={(chosen) => (subject.value = { ...subject.value, scheme: chosen })}
    />
  );
}
