import assert from "node:assert/strict";
import { markdownSlot } from "../../server/src/formats/markdown/slot.ts";
import { scan } from "../../server/src/formats/markdown/source.ts";
import { SCHEMES } from "../../server/src/taxonomy/taxonomy.ts";
import { edited, tex } from "../../test/support/latex.ts";
import { BLANK_PAPERS, DECLARING_PAPERS, readFirst } from "../../test/support/markdown.ts";
import { CHOICES, readSoundly } from "../sound.ts";

/** An input is these files, parted by form feeds. */
const NAMES = ["text.md", "meta.yaml", "head.tex", "Makefile"];

export const words =
  tex`--- ... +++ ::: <!-- --> ** → -> • ccs: ccsdesc: ccdesc: acm-metadata: &a *a |
  header-includes: {=latex} \ccsdesc{ \begin{CCSXML} \end{CCSXML} \input{head} $body$ H.2.3`.split(
    /\s+/,
  );

export async function seeds() {
  const declaring = Object.values(BLANK_PAPERS).map(async (files) =>
    edited(files, (await readFirst(files)).dialect.writer.declare(SCHEMES, CHOICES)),
  );
  const papers = [
    ...(await Promise.all(declaring)),
    ...Object.values({ ...BLANK_PAPERS, ...DECLARING_PAPERS }),
  ];
  return papers.map((files) => Object.values(files).join("\f"));
}

/** The keys of its front matter that are none of ours, and whose values start with a word. */
function otherKeys(text) {
  const [first] = scan("memory:/keys.md", text).blocks;
  const yaml = first?.kind === "yaml" ? text.slice(first.start, first.end) : "";
  return (
    yaml.match(
      /(?<=\n)(?:title|abstract|keywords|output|format|documentclass): (?=\[?[A-Za-z])/g,
    ) ?? []
  );
}

export async function fuzz(bytes) {
  const texts = bytes.toString().split("\f");
  const files = Object.fromEntries(NAMES.map((name, at) => [name, texts[at] ?? ""]));
  const keepsOtherKeys = (after) => {
    for (const key of otherKeys(texts[0]))
      assert.ok(after[NAMES[0]].includes(`\n${key}`), `${key}is lost`);
  };
  if (await readSoundly(files, NAMES[0], keepsOtherKeys))
    markdownSlot(texts[0], bytes.length % (texts[0].length + 1));
}
