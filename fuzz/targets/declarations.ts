import assert from "node:assert/strict";
import { schemes } from "../../test/support/shipped.ts";
import { declared } from "../../server/src/paper/declared.ts";
import { BLANK_PAPERS, edited, inBothForms, read } from "../../test/support/latex.ts";

const PAPERS = Object.values(BLANK_PAPERS);
const LAYOUTS = [
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => text.replace(/^(?=.)/gm, "  "),
  (text) => text.replace(/^(?=.)/gm, "\t"),
  (text) => text.replace(/(?<=\})$/gm, " % note"),
  (text) => text.replace(/(?<=\})\n(?=\\)/g, ""),
];

export const seeds = () =>
  PAPERS.map((_, at) => Uint8Array.from({ length: 40 }, (_, place) => at + place * place));

/**
 * The input chooses a dialect, a layout and a series of edits. After each, the paper must declare
 * what it was told to, agree with its XML, have no defect and keep its other text.
 */
export async function fuzz(bytes) {
  let at = 0;
  const pick = (options) =>
    options[
      ((bytes[at++] ?? 0) + (options.length > 256 ? 256 * (bytes[at++] ?? 0) : 0)) % options.length
    ];
  const blank = pick(PAPERS);
  let files = { ...blank, "main.tex": pick(LAYOUTS)(blank["main.tex"]) };
  let paper = await read(files);
  const idsOf = (choices) => choices.map(({ concept }) => concept.id);

  for (let step = 0; step < 6 && at < bytes.length; step++) {
    const { accepts, writer } = paper.dialect;
    const scheme = pick(accepts);
    const expected = Object.fromEntries(accepts.map((it) => [it, idsOf(declared(paper, it))]));
    const fresh = () => {
      const concept = pick(schemes[scheme].concepts);
      const descriptors = concept.descriptors?.length ? [pick(concept.descriptors).label] : [];
      return { concept, descriptors, weight: pick([500, 300, 100]) };
    };
    let edits;
    if (pick([true, false])) {
      const choices = Array.from({ length: pick([0, 1, 2, 3]) }, fresh);
      edits = writer.declare([scheme], choices);
      expected[scheme] = idsOf(choices);
    } else {
      const entries = paper.declarations.flatMap((it) =>
        it.scheme === scheme && it.form === "printed" ? it.entries : [],
      );
      const [remove, add] = [pick([...entries, undefined]), pick([fresh(), undefined])];
      edits = writer.revise(inBothForms(paper, { remove, add }));
      const place = remove ? entries.indexOf(remove) : entries.length;
      expected[scheme].splice(place, 1, ...idsOf(add ? [add] : []));
    }
    if (new Set(expected[scheme]).size < expected[scheme].length) return;

    files = edited(files, edits);
    paper = await read(files);
    const text = files["main.tex"];
    for (const it of accepts) assert.deepEqual(idsOf(declared(paper, it)), expected[it], text);
    for (const { form, entries } of paper.declarations) {
      if (form === "xml") assert.deepEqual(idsOf(entries), expected.ccs2012, text);
    }
    const { defects, title, abstract, keywords } = paper;
    assert.deepEqual(
      [defects, title, abstract, keywords.join()],
      [[], "Lazy Parsing", "We parse lazily.", "parsing,laziness"],
      text,
    );
  }
}
