import type { FormName } from "../service/authoring/types.ts";
import { describe } from "../service/files/locations.ts";
import type { Pasted } from "../service/paste.ts";
import { EXIT, exitWith, oneLine, print, say, styled } from "./terminal.ts";

/** What names a paper among several: a comment of the form's own, or a first column. */
const HEADINGS: Record<FormName, (id: string) => string> = {
  latex: (id) => `% ${id}\n`,
  xml: (id) => `<!-- ${id.replace(/-(?=-)/g, "- ")} -->\n`,
  line: (id) => `${id}\t`,
  arxiv: (id) => `${id}\t`,
};

export const FORMS = Object.keys(HEADINGS) as FormName[];

export const isForm = (format: string): format is FormName => format in HEADINGS;

/** Standard output gets only what can be pasted. A single paper has no heading. */
export async function printPasted(results: AsyncIterable<Pasted>, form: FormName): Promise<void> {
  async function printOne({ id, runs, notes }: Pasted, isAlone: boolean): Promise<void> {
    const parts = runs.map(({ text, style }) => (style ? styled(style, text) : text));
    if (parts.length > 0) await print(isAlone ? "" : HEADINGS[form](oneLine(id)), ...parts);
    else exitWith(EXIT.findings);
    for (const note of notes) say(`${describe(id)}: ${note}`);
  }
  let [held, count]: [Pasted | undefined, number] = [undefined, 0];
  for await (const result of results) {
    if (held) await printOne(held, false);
    [held, count] = [result, count + 1];
  }
  if (held) await printOne(held, count === 1);
}
