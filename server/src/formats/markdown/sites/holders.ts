import type { Defect } from "../../../paper/paper.ts";
import { mayBeTemplate } from "../../latex/read/template.ts";
import { htmlComment } from "../asides.ts";
import type { Block } from "../blocks.ts";
import { insert, remove, rewrite } from "../edits.ts";
import { Excerpt } from "../excerpt.ts";
import type { Source } from "../source.ts";
import { nextLine, textOf } from "../text.ts";
import { insertAbove, literal, marginOf, removeValue, scalar, setValue } from "../yaml/edits.ts";
import type { Value } from "../yaml/value.ts";
import { DECLARES_IN_LATEX, type Holder } from "./latex.ts";

/** What a pandoc template fills in from the metadata. */
const FILLED_IN =
  /\$if\([\w.-]{0,20}cc[\w.-]{0,20}\)\$(?:(?!\$if\()[^]){0,4000}?\$endif\$|\\begin\{CCSXML\}[^\\$]{0,4000}\$[^\\]{0,4000}\\end\{CCSXML\}|\\(?:ccsdesc|category|terms)[^\n$]{0,200}\$.*/g;

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");

export function fenced(latex: string): string {
  return `\`\`\`{=latex}\n${latex}\n\`\`\``;
}

/** The stretches of a file that declare concepts in LaTeX. */
export function holdersIn(source: Source): Holder[] {
  if (!DECLARES_IN_LATEX.test(source.text)) return [];
  if (source.kind === "latex") return [wholeFile(source)];
  const inValue = (value: Value, key: string): Holder[] => {
    if (value.style === "alias") return [];
    if (DECLARES_IN_LATEX.test(value.text)) return [scalarHolder(source, value, key)];
    return value.children.flatMap((child) => inValue(child, child.key || key));
  };
  return [
    ...source.metadata.flatMap((map) => inValue(map, "")),
    ...runsOf(source).map((run) => bodyHolder(source, run)),
  ];
}

export function wholeFile(source: Source): Holder {
  const { text } = source;
  const excerpt = new Excerpt(source, { start: 0, end: text.length });
  return {
    place: "file",
    excerpt,
    ...(mayBeTemplate(text) && { latex: text.replace(FILLED_IN, blank) }),
  };
}

export function commentAbove(source: Source, value: Value): Holder["comment"] {
  return (lines) =>
    insertAbove(
      source,
      value,
      lines.map((line) => `# ${line}`),
    );
}

function scalarHolder(source: Source, value: Value, key: string): Holder {
  const isGone = (latex: string): boolean => /^\s*(?:```+\{=\w+\}\s*```+\s*)?$/.test(latex);
  if (value.style === "block") {
    const lines = {
      start: nextLine(source.text, value.start),
      end: nextLine(source.text, value.end),
    };
    const excerpt = new Excerpt(source, lines, marginOf(source, value));
    const isFolded = source.text[value.start] === ">";
    const asLiteral = (latex: string): ReturnType<typeof setValue> =>
      setValue(source, value, literal(latex.trim()));
    return {
      place: "metadata",
      key,
      excerpt,
      latex: excerpt.text.replace(/^ *```.*/gm, (fence) => `%${blank(fence.slice(1))}`),
      comment: value.text.includes("```") ? undefined : commentAbove(source, value),
      defects: isFolded ? joinsLines(source, value, excerpt.text) : strayEnd(source, value),
      replace: (latex) =>
        isGone(latex.replace(/^% +$/gm, ""))
          ? removeValue(source, value)
          : isFolded
            ? asLiteral(latex)
            : undefined,
    };
  }
  const quote = Number(value.style === "quoted");
  const excerpt = new Excerpt(source, { start: value.start + quote, end: value.end - quote });
  const escapes = source.text[value.start] === '"';
  const latex = escapes
    ? excerpt.text.replace(/\\\\|\\n/g, (escape) => (escape === "\\n" ? " \n" : " \\"))
    : excerpt.text;
  const lines = (text: string): string => text.replace(/^[ \t]+/gm, "").trim();
  return {
    place: "metadata",
    key,
    excerpt,
    latex,
    comment: commentAbove(source, value),
    defects: value.text.includes("\n\\end{CCSXML}") ? [] : joinsLines(source, value, lines(latex)),
    replace(changed) {
      if (isGone(changed)) return removeValue(source, value);
      if (value.flow) return rewrite(source, value, JSON.stringify(lines(changed)));
      return escapes || changed.includes("\n") || (!quote && scalar(changed) !== changed)
        ? setValue(source, value, literal(lines(changed)))
        : undefined;
    },
  };
}

/** Every YAML style but the literal block joins lines, and `\end{CCSXML}` needs its own. */
function joinsLines(source: Source, value: Value, latex: string): Defect[] {
  if (!latex.includes("\\end{CCSXML}") || /\n\\end\{CCSXML\} *(?:\n|$)/.test(value.text)) return [];
  const message =
    "YAML joins the lines of this value, so LaTeX never finds the end of CCSXML. Write it as a | block.";
  const span = { uri: source.uri, start: value.lead, end: value.start + 1 };
  const repair = {
    title: "Write it as a | block",
    edits: setValue(source, value, literal(latex.trim())),
  };
  return [{ code: "breaks-build", message, span, ...(!value.flow && { repair }) }];
}

function strayEnd(source: Source, block: Value): Defect[] {
  const margin = marginOf(source, block);
  const found = /^( *)\\end\{CCSXML\}/m.exec(textOf(source, block));
  if (!found || (found[1]?.length ?? 0) >= margin) return [];
  const start = block.start + found.index;
  const span = { uri: source.uri, start, end: start + found[0].length };
  const edits = rewrite(source, span, " ".repeat(margin) + found[0].trim());
  const message =
    "This line is left of its YAML block, so the metadata does not parse. Indent it to the block's margin.";
  return [
    { code: "breaks-build", message, span, repair: { title: "Indent it to the margin", edits } },
  ];
}

/** Raw blocks that declare concepts, those that follow each other without a fence joined into one. */
function runsOf(source: Source): Block[] {
  const runs: Block[] = [];
  const isBare = (block: Block): boolean => block.content.start === block.start;
  for (const [at, block] of source.blocks.entries()) {
    if (
      block.kind !== "latex" ||
      !(
        DECLARES_IN_LATEX.test(textOf(source, block)) ||
        textOf(source, block).startsWith("\\printccsdesc")
      )
    )
      continue;
    const last = runs.at(-1);
    if (last && last.end === source.blocks[at - 1]?.end && isBare(last) && isBare(block)) {
      runs[runs.length - 1] = {
        ...last,
        end: block.end,
        content: { start: last.start, end: block.end },
      };
    } else runs.push(block);
  }
  return runs;
}

function bodyHolder(source: Source, block: Block): Holder {
  const isBare = block.content.start === block.start;
  return {
    place: "body",
    excerpt: new Excerpt(source, block.content),
    comment: isBare
      ? (lines) =>
          insert(source, block.start, lines.map((line) => `${htmlComment(line)}\n`).join(""))
      : undefined,
    replace(latex) {
      if (!latex.trim()) return remove(source, block);
      // Outside a fence, pandoc takes brackets after a command's braces for text.
      return isBare && latex.includes("}[")
        ? rewrite(source, block, fenced(latex.trim()))
        : undefined;
    },
  };
}
