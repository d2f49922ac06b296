import { BLOCK, CCSDESC, paperWith, tex } from "./latex.ts";

const ending = (line) => paperWith(BLOCK.replace("\n\\end{CCSXML}", () => line));

/** acmart papers with one defect each, which its repair must cure: `[what, code, source]`. */
export const ACMART_DEFECTS = [
  ["an indented end", "breaks-build", ending("\n  \\end{CCSXML}")],
  ["a comment after the end", "breaks-build", ending("\n\\end{CCSXML}% done")],
  ["a tab after the end", "breaks-build", ending("\n\\end{CCSXML}\t")],
  ["an end that shares a line", "breaks-build", ending("\\end{CCSXML}")],
  ["no end", "breaks-build", ending("")],
  ["XML in the abstract", "breaks-build", paperWith("").replace("lazily.", `lazily.\n${BLOCK}`)],
  [
    "XML in a macro",
    "breaks-build",
    paperWith("\\ccs", { preamble: `\\newcommand{\\ccs}{\n${BLOCK}\n}` }),
  ],
  ["\\printccsdesc", "breaks-build", paperWith(`${BLOCK}\n\\printccsdesc`)],
  ["a block after \\maketitle", "not-printed", paperWith("", { body: `${BLOCK}\nText.` })],
  [
    "printccs=false",
    "not-printed",
    paperWith(BLOCK, { preamble: tex`\settopmatter{printfolios=true, printccs = false}` }),
  ],
  ["\\terms", "not-printed", paperWith(`${BLOCK}\n\\terms{Theory}`)],
  [
    "a doubled first letter",
    "not-printed",
    paperWith(`${CCSDESC}\n\\ccsdesc{Hardware~III-V compounds}`),
  ],
];

/** Papers that look as if they had one, and compile. */
export const ACMART_SOUND = [
  ["an end after a tab", ending("\n\t\\end{CCSXML}")],
  ["spaces after the end", ending("\n\\end{CCSXML}  ")],
  ["CRLF", paperWith(BLOCK).replaceAll("\n", "\r\n")],
  ["a block in the preamble", paperWith("", { preamble: BLOCK })],
  [
    "comments in the XML",
    paperWith(BLOCK.replace("<ccs2012>", "% ours\n<?xml version='1.0'?>\n<ccs2012><!-- <a> -->")),
  ],
  [
    "printccs switched on again",
    paperWith(BLOCK, { preamble: tex`\settopmatter{printccs=false}\settopmatter{printccs}` }),
  ],
  ["a block in each branch", paperWith(`\\ifdefined\\x\n${BLOCK}\n\\else\n${BLOCK}\n\\fi`)],
];
