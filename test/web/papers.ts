// What a user gives the page. Each is about compilers, and declares "Compilers" if it declares anything.
import { acmart, concepts } from "../cli/papers.ts";
import { pdfOf, run } from "../support/pdf.ts";
import { ABSTRACT, docx, TEMPLATES, TITLE, zipped } from "../support/word.ts";

export const PLAIN = `${TITLE}\n\n${ABSTRACT}\n\nKeywords: register allocation, compilers`;

export const GRAPHICS = `Faster Ray Tracing

We render global illumination by path tracing on graphics processors, and denoise the images.`;

/** One certain fix, and one concept that is not in the scheme. */
export const FAULTY = acmart({
  ccs: `${concepts({ label: "compilers" })}\n\\ccsdesc[300]{Software and its engineering~Parser generators}`,
});

export function pdf(label = "Compilers") {
  const lines = ABSTRACT.match(/.{1,70}(?: |$)/g);
  return pdfOf([
    [
      run(TITLE, 150, 700, 17, "bold"),
      run("ABSTRACT", 54, 620, 11, "bold"),
      ...lines.map((line, at) => run(line.trim(), 54, 605 - 11 * at)),
      run("CCS CONCEPTS", 54, 540, 11, "bold"),
      run(`• Software and its engineering → ${label}.`, 54, 525, 9, "bold"),
      run("KEYWORDS", 54, 500, 11, "bold"),
      run("register allocation, compilers", 54, 485),
      run("1 INTRODUCTION", 54, 460, 11, "bold"),
      ...lines.map((line, at) => run(line.trim(), 54, 445 - 11 * at)),
    ],
  ]);
}

/** ACM's template, with its placeholders still in it. */
export const word = () => docx(TEMPLATES.primary());

/** As Overleaf exports a project. The concepts have a file of their own. */
export const overleafZip = () =>
  zipped({
    "main.tex": acmart({ ccs: "\\input{front/ccs}" }),
    "front/ccs.tex": `${concepts()}\n`,
    "figures/plot.png": new Uint8Array(100),
  });

export const submissions = () => ({
  "1.tex": acmart({ title: "A Correct Paper", ccs: concepts() }),
  "2.tex": FAULTY,
  "3.pdf": pdf(),
  "4.docx": word(),
  "5.pdf": "%PDF-1.4 cut short",
});
