import assert from "node:assert/strict";
import { acmart, COMPILERS, concepts, faultsOf, markdown, MISCASED } from "../cli/papers.ts";
import { ccsLens, folderWith } from "../support/command.ts";
import { readPdf } from "../support/pdf.ts";
import { schemes } from "../support/shipped.ts";
import { compile } from "../typeset/compile.ts";
import { openPage } from "./browser.ts";
import { FAULTY, GRAPHICS, overleafZip, pdf, PLAIN, word } from "./papers.ts";

const json = async (args, options) =>
  (await ccsLens([...args, "--format", "json"], options)).json[0];
const idsIn = (latex) => [...latex.matchAll(/<concept_id>(.*?)</g)].map(([, id]) => id);

const INPUTS = {
  "a title and an abstract": PLAIN,
  "pasted LaTeX": acmart(),
  "a LaTeX file": { "paper.tex": acmart() },
  "a Markdown file": { "paper.md": markdown() },
  "a Word file": { "paper.docx": word() },
  "a PDF": { "paper.pdf": pdf() },
  "Overleaf's zip": { "project.zip": overleafZip() },
};

/** What the command line says of an input. */
async function expected(input) {
  const [path, options] =
    typeof input === "string"
      ? ["-", { input }]
      : [Object.keys(input)[0], { cwd: folderWith(input) }];
  const [{ suggestions }, { ccs2012 }] = await Promise.all([
    json(["suggest", "--top", "8", path], options),
    json(["read", path], options),
  ]);
  return { suggestions, declaresCompilers: ccs2012.some(({ id }) => id === COMPILERS) };
}

describe("the whole job", () => {
  for (const [kind, input] of Object.entries(INPUTS)) {
    let fromCommand;
    for (const from of ["server", "disk"]) {
      it(`takes ${kind}, opened from ${from}, and agrees with the command line`, async () => {
        const { suggestions, declaresCompilers } = await (fromCommand ??= expected(input));
        const user = await openPage({ from });
        await (typeof input === "string" ? user.paste(input) : user.open(input));

        const labels = await user.labelsIn("Suggestions");
        const scores = await user.list("Suggestions").locator(".score").allTextContents();
        const offered = suggestions.filter(({ id }) => !declaresCompilers || id !== COMPILERS);
        assert.deepEqual(
          labels.map((label, at) => `${label} ${/\d+%/.exec(scores[at])}`).sort(),
          offered
            .map(
              (it) =>
                `${it.label.split(" → ").at(-1)} ${Math.max(1, Math.round(it.probability * 100))}%`,
            )
            .sort(),
        );
        const recommended = suggestions.filter((it) => it.recommended).map(({ id }) => id);
        const copied = idsIn((await user.copy("LaTeX"))["text/plain"]);
        assert.deepEqual(copied, declaresCompilers ? [COMPILERS] : recommended);
      });
    }
  }

  for (const from of ["server", "disk"]) {
    it(`checks a pasted block and searches without a model, opened from ${from}`, async () => {
      const user = await openPage({ from });
      await user.paste(MISCASED);
      assert.match(await user.page.locator(".findings").textContent(), /Fix: .*Compilers/);
      assert.equal(
        (await user.copy("LaTeX"))["text/plain"].replace(/\s/g, ""),
        concepts().replace(/\s/g, ""),
      );
      assert.doesNotMatch(user.requests.map((it) => it.url()).join(), /model|vectors|pdf|report/);

      await user.page.route(/\.model\./, (route) => route.abort());
      await user.searchBox.fill("ray tracng");
      await user.idle();
      assert.equal((await user.labelsIn("Search results"))[0], "Ray tracing");
    });
  }

  it("follows the text as it is edited, and keeps the user's own ticks", async () => {
    const user = await openPage();
    await user.paste(PLAIN);
    await user.paste(GRAPHICS);
    assert.ok((await user.ticked()).includes("Ray tracing"));

    await user.list("Suggestions").getByRole("checkbox").last().check();
    const own = await user.ticked();
    await user.paste(PLAIN);
    assert.ok((await user.labelsIn("Suggestions")).includes("Compilers"));
    assert.deepEqual(await user.ticked(), own);

    await user.open({ "paper.pdf": pdf() });
    assert.deepEqual(await user.ticked(), ["Compilers"]);
    await user.button("Restore my ticks").click();
    assert.deepEqual(await user.ticked(), own);
  });

  it("offers the fixes of a PDF, as changes to the ticks", async () => {
    const user = await openPage();
    await user.open({ "paper.pdf": pdf("Compiler generators") });
    await user.page.locator("button.fix[aria-disabled=false]").first().click();
    const title = await user.page.locator("button.fix[aria-disabled=true]").last().textContent();
    assert.ok(
      (await user.ticked()).some((label) => title.includes(label)),
      title,
    );
  });

  it("never copies a weight that ACM does not know", async () => {
    const user = await openPage();
    await user.paste(concepts({ weight: 400 }));
    const declared = user.list("Declared concepts").getByRole("checkbox");
    await declared.uncheck();
    await declared.check();
    assert.match((await user.copy("XML"))["text/plain"], /significance>300</);
  });

  it("checks and ticks an assistant's answer", async () => {
    const user = await openPage();
    await user.paste(PLAIN);
    const offline = await user.ticked();
    await user.page.getByRole("tab", { name: "Ask your AI" }).click();
    assert.match(
      (await user.copyWith(() => user.button("Copy the question").click()))["text/plain"],
      /Tiny Compiler[^]*→ Compilers/,
    );

    const reply = user.page.getByLabel("Paste its answer");
    await reply.fill("Sorry, I cannot help.");
    assert.match(await user.page.getByRole("alert").textContent(), /names none/);
    assert.deepEqual(await user.ticked(), offline);
    await reply.fill(`[{"label": "Graph coloring", "weight": 100}, {"label": "Made up"}]`);
    await user.page.getByText(/Left out: "Made up"/).waitFor();
    assert.match(
      (await user.copy("LaTeX"))["text/plain"],
      /\\ccsdesc\[100\]\{.*~Graph coloring\}$/,
    );
  });
});

describe("what is copied", () => {
  /** With no paper: two concepts from the search and one from the tree, weighed and ordered. */
  async function threeConcepts() {
    const user = await openPage();
    for (const label of ["Compilers", "Parsers"]) {
      await user.searchBox.fill(label);
      await user.list("Search results").getByLabel(label, { exact: true }).first().check();
    }
    await user.button("Close the search").click();
    await user.page.getByRole("tab", { name: "Browse all" }).click();
    await user.button("Theory of computation").click();
    await user.page.getByRole("checkbox", { name: "Logic", exact: true }).check();
    await user.page.getByLabel("Relevance of Compilers").getByLabel("high").check();
    await user.page.getByLabel("Relevance of Logic").getByLabel("low").check();
    await user.button("Move Parsers up").click();
    return user;
  }

  it("compiles with acmart, and prints those concepts with those weights", async () => {
    const user = await threeConcepts();
    const ccs = (await user.copy("LaTeX"))["text/plain"];
    const paper = await readPdf(
      "file:///paper.pdf",
      await compile({ "main.tex": acmart({ ccs }) }),
    );
    assert.deepEqual(
      paper.declarations[0].entries.map(({ concept, weight }) => `${concept.label} ${weight.text}`),
      ["Parsers 300", "Compilers 500", "Logic 100"],
    );
  });

  it("has bold and italics for Word, and is bare for a form and for arXiv", async () => {
    const user = await threeConcepts();
    const line = await user.copy("Word");
    assert.equal(
      line["text/plain"],
      "• Software and its engineering → Parsers; Compilers; • Theory of computation → Logic",
    );
    const styled = [...line["text/html"].matchAll(/<([bi])\b[^>]*>(.*?)</g)];
    assert.deepEqual(
      styled.map(([, tag, text]) => `${tag} ${text}`),
      ["b Software and its engineering", "i Parsers", "b Compilers", "b Theory of computation"],
    );
    assert.match((await user.copy("XML"))["text/plain"], /^<ccs2012>[^]*<\/ccs2012>$/);
    assert.match((await user.copy("arXiv"))["text/plain"], /^D\.3\.4(; [A-K]\.[\d.m]+)+$/);
    await user.page.getByText(/Compilers" is already covered/).waitFor();
  });

  it("has 1998 codes with their descriptors, and General Terms", async () => {
    const user = await openPage();
    await user.paste(PLAIN);
    assert.doesNotMatch(user.requests.map((it) => it.url()).join(), /(?:1998|terms)\.model/);
    await user.page.getByLabel("CCS 1998").check();
    await user.idle();
    await user.page.getByLabel("General Terms").getByLabel("Economics").check();
    await user.page.locator(".descriptors summary").first().click();
    await user.page.getByLabel("Descriptors of D.3.4").getByLabel("Debuggers").check();
    const latex = (await user.copy("LaTeX"))["text/plain"];
    assert.match(latex, /\\category\{D\.3\.4\}.*\[.*Debuggers\][^]*\\terms\{.*Economics\}/);
  });
});

describe("the mended file", () => {
  const mended = (user) => user.download("Download the mended file");
  const problemsOf = async (name, bytes) => {
    const cwd = folderWith({ [name]: bytes });
    const [checked, { ccs2012 }] = await Promise.all([
      json(["check", name], { cwd }),
      json(["read", name], { cwd }),
    ]);
    return {
      problems: faultsOf(checked),
      labels: ccs2012.map(({ id }) => schemes.ccs2012.get(id).label),
    };
  };

  for (const [name, content] of Object.entries({ "paper.tex": FAULTY, "paper.docx": word() })) {
    it(`of ${name} has the ticked concepts and no problem`, async () => {
      const user = await openPage({ from: "disk" });
      await user.open({ [name]: content });
      await user.list("Suggestions").getByRole("checkbox").last().check();
      const file = await mended(user);
      assert.equal(file.name, name);
      const { problems, labels } = await problemsOf(name, file.bytes);
      assert.deepEqual([problems, labels.sort()], [[], (await user.ticked()).sort()]);
    });
  }

  it("keeps its encoding, its line ends and every other byte", async () => {
    const saved = (ccs) =>
      Buffer.from(acmart({ title: "Café", ccs }).replaceAll("\n", "\r\n"), "latin1");
    const user = await openPage();
    await user.open({ "paper.tex": saved(MISCASED) });
    assert.deepEqual((await mended(user)).bytes, saved(concepts()));
  });

  it("of a zip is the one file that changes, and the page says where it goes", async () => {
    const user = await openPage();
    await user.open({ "project.zip": overleafZip() });
    await user.page.getByLabel("Relevance of Compilers").getByLabel("medium").check();
    const { name, bytes } = await mended(user);
    assert.equal(name, "ccs.tex");
    assert.match(bytes.toString(), /\\ccsdesc\[300\]/);
    assert.match(await user.page.getByRole("alert").textContent(), /front\/ccs\.tex/);
  });
});
