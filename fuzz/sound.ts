import assert from "node:assert/strict";
import { InputError } from "../server/src/input-error.ts";
import { SCHEMES } from "../server/src/taxonomy/taxonomy.ts";
import { choice, edited, read } from "../test/support/latex.ts";

export const CHOICES = [
  choice("Compilers", 500),
  choice("Routers"),
  choice("D.3.4", ["Parsing"]),
  choice("G.3"),
  choice("Theory"),
  choice("Design"),
];

/** Gives the paper, unless it is refused. Its spans must lie in its files, and its edits apply. */
export async function readSoundly(files, name, assertUnharmed?) {
  const paper = await read(files, name).catch((error) => {
    if (!(error instanceof InputError)) throw error;
  });
  if (paper) assertSound(paper, files, assertUnharmed);
  return paper;
}

function assertInside(paper, { uri, start, end }) {
  assert.ok(0 <= start && start <= end && end <= paper.sources.get(uri).length, `${start}..${end}`);
}

export function assertSpansInside(paper) {
  const entries = paper.declarations.flatMap((declaration) => declaration.entries);
  const parts = entries.flatMap(({ id, weight, labels, descriptors }) =>
    [id ?? [], weight ?? [], labels, descriptors].flat(),
  );
  assertInside(paper, paper.anchor);
  for (const { span } of [...paper.declarations, ...paper.defects, ...entries, ...parts])
    assertInside(paper, span);
}

function assertSound(paper, files, assertUnharmed) {
  assertSpansInside(paper);
  const entries = paper.declarations.flatMap((declaration) => declaration.entries);
  const { writer } = paper.dialect;
  if (!writer) return;
  const sameScheme = ({ concept }) => CHOICES.find((it) => it.concept.scheme === concept?.scheme);
  for (const edits of [
    ...paper.defects.map(({ repair }) => repair?.edits ?? []),
    writer.declare(SCHEMES, CHOICES),
    writer.revise(CHOICES.map((add) => ({ add }))),
    writer.revise(entries.map((remove) => ({ remove, add: sameScheme(remove) }))),
    writer.revise(entries.flatMap((remove, at) => (at % 2 ? [] : { remove }))),
  ]) {
    for (const edit of edits) assertInside(paper, edit);
    const after = edited(files, edits);
    assertUnharmed?.(after);
  }
}
