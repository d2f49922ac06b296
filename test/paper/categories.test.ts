import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { declared } from "../../server/src/paper/declared.ts";
import { writeProse } from "../../server/src/formats/prose/prose.ts";
import { assertClean, latex, markdown } from "../rules/fixture.ts";
import { choice, edited, read, tex } from "../support/latex.ts";

const inLatex = (line) => ({ "main.tex": latex("sigplanconf", line) });
const inMarkdown = (line) => markdown(`# Categories and Subject Descriptors\n\n${line}`);
const categories = async (source) =>
  declared(await read(source, Object.keys(source)[0]), "ccs1998").map(
    ({ concept, descriptors = [] }) => [concept.id, ...descriptors],
  );
const TOOLS = "Testing tools (e.g., data generators, coverage testing)";

describe("a 1998 category", () => {
  for (const [within, line, expected] of [
    [inLatex, tex`\category{D.3.4}{Programming Languages}: Processors`, ["D.3.4"]],
    [
      inLatex,
      tex`\category{D.3.4}{Programming Languages} Processors[Parsing]`,
      ["D.3.4", "Parsing"],
    ],
    [
      inLatex,
      tex`\category{D.3.4}{Programming Languages}: Processors---Parsing`,
      ["D.3.4", "Parsing"],
    ],
    [inLatex, tex`\category{D.3.4}{Software}{Processors}: \emph{Parsing}`, ["D.3.4", "Parsing"]],
    [inLatex, tex`\category{D.2.5}{Testing and Debugging}{Testing tools}`, ["D.2.5", TOOLS]],
    [inLatex, tex`\category{D.3.4}{Processors}{LLVM}`, ["D.3.4", "LLVM"]],
    [inLatex, tex`\category{D.3.4}{Processors}{Programming Languages}`, ["D.3.4"]],
    [inLatex, tex`\category{D.3.4}{Software}{Programming Languages}[Processors]`, ["D.3.4"]],
    [inMarkdown, "D.3.4 [Software]: Programming Languages—Processors", ["D.3.4"]],
    [inMarkdown, "D.2.5 [Testing and Debugging]: Testing tools", ["D.2.5", TOOLS]],
    [inMarkdown, "D. 3. 4 [Programming Languages]: Processors", ["D.3.4"]],
  ]) {
    it(`is read, with no finding, from ${line}`, async () => {
      assert.deepEqual(await categories(within(line)), [expected]);
      await assertClean(within(line));
    });
  }

  it("is replaced together with the labels that stand outside its braces", async () => {
    const source = inLatex(tex`\category{D.3.4}{Programming Languages}: Processors % ours`);
    const { dialect, declarations } = await read(source);
    const changes = [{ remove: declarations[0].entries[0], add: choice("D.2.5") }];
    assert.deepEqual(
      edited(source, dialect.writer.revise(changes)),
      inLatex(tex`\category{D.2.5}{Software Engineering}{Testing and Debugging} % ours`),
    );
  });

  it("is not an author's own \\category", async () => {
    const preamble = tex`\usepackage{arrows}\begin{document}`;
    const source = latex("article").replace(tex`\begin{document}`, preamble);
    const { dialect } = await read(source.replace("Text.", tex`In $\category{C}$.`));
    assert.equal(dialect.scheme, "ccs2012");
  });

  it("has quotation marks in plain text, and TeX's in LaTeX", async () => {
    const fuzzy = schemes.ccs1998.get("I.2.3").descriptors.at(-1).label;
    const choices = [choice("C.5.1"), choice("I.2.3", [fuzzy])];
    assert.match(writeProse(choices), /\(“Mainframe”\).*Uncertainty, “fuzzy,” and/);
    for (const name of ["sigplanconf", "lipics-v2016", "article"]) {
      const blank = latex(name);
      const after = edited(blank, (await read(blank)).dialect.writer.declare(["ccs1998"], choices));
      assert.match(after, /\(``Mainframe''\)[^]*``fuzzy,''/);
      assert.deepEqual(await categories({ "main.tex": after }), [["C.5.1"], ["I.2.3", fuzzy]]);
    }
  });
});
