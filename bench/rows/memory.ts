import { spawn } from "node:child_process";
import { once } from "node:events";
import { Editor, residentMegabytes } from "../editor.ts";
import { IN_ABSTRACT, IN_BODY, latex } from "../manuscripts.ts";
import { ratio, type Row } from "../row.ts";
import { LONG_PAPER } from "../typing.ts";

const EDITS = 10_000;
const FILES = 500;
const ROUNDS = 20;

async function bareNode(): Promise<number> {
  const node = spawn(process.execPath, ["-e", "process.stdin.pipe(process.stdout)"]);
  node.stdin.write("ready");
  await once(node.stdout, "data");
  const megabytes = residentMegabytes(node.pid);
  node.stdin.end();
  return megabytes;
}

export const memory: Row = async function* (corpus, folder) {
  const [first, ...others] = corpus.papers("ccs2012-dev");
  const bare = await bareNode();
  const editor = await Editor.on(folder);
  const tab = await editor.open("paper.tex", latex(first, LONG_PAPER), IN_BODY);
  await editor.opinions();
  yield ratio("Server with a 200 KB paper open / bare Node", [editor.megabytes, bare], "MB", 3);

  const readings: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let edit = 0; edit < EDITS / ROUNDS; edit++) await tab.type();
    for (const [at, paper] of others.splice(0, FILES / ROUNDS).entries()) {
      const name = `${round}-${at}/paper.tex`;
      const other = await editor.open(name, latex(paper, LONG_PAPER / 4), IN_ABSTRACT);
      await editor.overview(name);
      await other.close();
    }
    readings.push(editor.megabytes);
  }
  await editor.quit();

  // The collector makes single readings jump, so the highest of each half is compared.
  const early = Math.max(...readings.slice(0, ROUNDS / 2));
  const late = Math.max(...readings.slice(ROUNDS / 2));
  const work = "Server over 10,000 edits and 500 files opened and closed";
  yield ratio(`${work} / bare Node`, [Math.max(early, late), bare], "MB", 3);
  yield ratio("The second half of that / the first", [late, early], "MB", 1.05);
};
