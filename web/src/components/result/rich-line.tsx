import { render, type VNode } from "preact";
import type { Run } from "../../../../server/src/formats/prose/line.ts";

const TAGS = { bold: "b", italic: "i" } as const;

export function RichLine({ runs }: { runs: readonly Run[] }): VNode {
  return (
    <>
      {runs.map(({ text, style }, at) => {
        const Tag = style ? TAGS[style] : "span";
        return <Tag key={at}>{text}</Tag>;
      })}
    </>
  );
}

/** The same line as HTML, which is how the clipboard carries rich text. */
export function richHtml(runs: readonly Run[]): string {
  const holder = document.createElement("span");
  render(<RichLine runs={runs} />, holder);
  return `<meta charset="utf-8">${holder.innerHTML}`;
}
