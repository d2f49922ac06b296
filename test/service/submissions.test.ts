import assert from "node:assert/strict";
import { run } from "../support/service.ts";
import { tex } from "../support/latex.ts";
import { acmart, concepts, faultsOf, markdown } from "../cli/papers.ts";

/** Checks these submissions beside a clean one, and gives the problems of each paper by its folder. */
async function checked(files, ...paths) {
  const all = { "0/main.tex": acmart({ ccs: concepts() }), ...files };
  const { results, failures, notes } = await run("check", all, paths.length ? paths : ["."]);
  const problems = results.map((paper) => [paper.id, faultsOf(paper)]).slice(1);
  return { problems, failures, notes, told: [...failures, ...notes] };
}

describe("a submission", () => {
  for (const [what, files] of Object.entries({
    "has $body$ in a formula": {
      "1/main.tex": acmart({ ccs: "A rule $head$ :- $body$ is safe." }),
    },
    "has $body$ on a line of its own": { "1/main.tex": acmart({ ccs: "$body$" }) },
    "has $body$ in a formula, and notes beside it": {
      "1/main.tex": acmart({ ccs: "A rule $head$ :- $body$ is safe." }),
      "1/ideas.md": "---\ntitle: Ideas\n---\n",
    },
    "names a talk as its root": {
      "1/main.tex": `% !TEX root = talk.tex\n${acmart()}`,
      "1/talk.tex": tex`\documentclass{beamer}\begin{document}\input{main}\end{document}`,
    },
    "has chapters and figures that compile alone": {
      "1/main.tex": `% ${tex`\documentclass{standalone}`}\n${acmart({ ccs: tex`\subfile{a}` })}`,
      "1/a.tex": tex`\documentclass[main]{subfiles}\begin{document}Text.\end{document}`,
      "1/figure.tex": tex`\documentclass[tikz]{standalone}\begin{document}\end{document}`,
    },
  })) {
    it(`is checked though it ${what}`, async () => {
      const { problems, told } = await checked(files);
      assert.deepEqual([problems, told], [[["1/main.tex", ["missing-ccs"]]], []]);
    });
  }

  for (const [what, files] of Object.entries({
    "a part of another": { "1/main.tex": tex`% !TEX root = ../0/main.tex` + "\n\\begin{document}" },
    "a file of another kind": { "1/paper.rtf": "Text" },
    "a fragment": { "1/main.tex": "Text." },
    "an empty file": { "1/main.tex": "" },
    "a file that we know nothing of": { "1/paper.xyz": "Text." },
    "a template": { "1/t.tex": acmart({ title: "$if(t)$$t$$endif$", ccs: "$body$" }) },
  })) {
    it(`fails the run if it holds only ${what}`, async () => {
      for (const paths of [["."], ["0", "1"]]) {
        const { problems, failures } = await checked(files, ...paths);
        assert.deepEqual([problems, failures.length], [[], 1]);
        assert.match(failures[0], /^1\S* is not checked: /);
      }
    });
  }

  it("is a paper of its own beside one in several Markdown files", async () => {
    const { problems } = await checked({
      "1/a.md": `${markdown()}\n{{< include b.md >}}\n\n{{< include c.md >}}\n`,
      "1/b.md": "# Method\n",
      "1/c.md": markdown("Another Compiler"),
    });
    assert.deepEqual(
      problems.map(([id]) => id),
      ["1/a.md", "1/c.md"],
    );
  });

  for (const [name, text] of [
    ["main.tex", acmart({ ccs: tex`\input{ccs}` })],
    ["main.md", `${markdown()}\n${tex`\input{ccs}`}\n`],
  ]) {
    it(`is refused if its concepts may be in a part of ${name} that cannot be read`, async () => {
      const { problems, failures } = await checked(
        { [`1/${name}`]: text, "1/ccs.tex": "\0" },
        "0",
        `1/${name}`,
      );
      assert.deepEqual(problems, []);
      assert.match(failures.join(), /ccs\.tex is binary/);
    });
  }

  it("is checked if it has its concepts, and a part that cannot be read", async () => {
    const files = {
      "1/main.tex": acmart({ ccs: `${concepts()}\n${tex`\input{plot}`}` }),
      "1/plot.tex": "\0",
    };
    const { problems, failures } = await checked(files, "0", "1/main.tex");
    assert.deepEqual([problems, failures], [[["1/main.tex", []]], []]);
  });

  for (const [name, text, outside] of [
    ["main.tex", acmart({ ccs: tex`\input{../../a.txt}` }), "a.txt"],
    ["main.md", `${markdown()}\n{{< include ../../a.md >}}\n`, "a.md"],
  ]) {
    it(`is said to be read without the ${outside} that lies outside`, async () => {
      const { notes } = await checked({ [`1/${name}`]: text });
      assert.ok(notes[0].includes(`without ../../${outside}, which lies outside`), notes[0]);
    });
  }
});
