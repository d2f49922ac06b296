import { applyEdits, type Edit } from "../../../paper/edit.ts";
import type { Defect } from "../../../paper/paper.ts";
import { mayBeTemplate } from "../../latex/read/template.ts";
import { htmlComment } from "../asides.ts";
import type { Block } from "../blocks.ts";
import { insert, remove, rewrite } from "../edits.ts";
import { Excerpt } from "../excerpt.ts";
import type { SourceFile } from "../source.ts";
import { indent, nextLine, textOf } from "../text.ts";
import { insertAbove, literal, indentOf, removeValue, scalar, setValue } from "../yaml/edits.ts";
import type { YamlNode } from "../yaml/value.ts";
import { DECLARES_IN_LATEX, type RawLatex } from "./latex.ts";

/** The parts of a pandoc template that print concepts from the metadata. */
const TEMPLATE_PARTS =
  /\$if\([\w.-]{0,20}cc[\w.-]{0,20}\)\$(?:(?!\$if\()[^]){0,4000}?\$endif\$|\\begin\{CCSXML\}[^\\$]{0,4000}\$[^\\]{0,4000}\\end\{CCSXML\}|\\(?:ccsdesc|category|terms)[^\n$]{0,200}\$.*/g;

const EMPTY = /^\s*(?:```+\{=\w+\}\s*```+\s*)?$/;
const BEGIN_XML = "\\begin{CCSXML}\n";
const END_XML = "\\end{CCSXML}";

const blank = (text: string): string => text.replace(/[^\r\n]/g, " ");
const isUnfenced = (block: Block): boolean => block.content.start === block.start;

export function fenced(latex: string): string {
  return `\`\`\`{=latex}\n${latex}\n\`\`\``;
}

/** The parts of a file that declare concepts in LaTeX or in ACM's XML. */
export function rawLatexIn(source: SourceFile): RawLatex[] {
  if (source.kind === "latex")
    return DECLARES_IN_LATEX.test(source.text) ? [wholeFile(source)] : [];
  const inValue = (value: YamlNode, key: string): RawLatex[] => {
    const { style, text, children } = value;
    if (style === "alias") return [];
    if (DECLARES_IN_LATEX.test(text))
      return [{ ...(style === "block" ? inBlock : inScalar)(source, value), key }];
    if (style === "block" && /^\s*<ccs2012/.test(text)) return [xmlInBlock(source, value)];
    return children.flatMap((child) => inValue(child, child.key || key));
  };
  return [
    ...source.metadata.flatMap((map) => inValue(map, "")),
    ...latexBlocksOf(source).map((block) => inText(source, block)),
  ];
}

export function wholeFile(source: SourceFile): RawLatex {
  const { uri, text } = source;
  return {
    place: "file",
    text: mayBeTemplate(text) ? text.replace(TEMPLATE_PARTS, blank) : text,
    span: ({ start, end }) => ({ uri, start, end }),
    write: (edits) => edits.flatMap((edit) => rewrite(source, edit, edit.text)),
  };
}

/**
 * The LaTeX writer saves what an edit would delete as new `%` lines. Outside a fence pandoc prints
 * those, so this takes their text out of the edits, for the caller to write as other comments.
 */
function splitComments(edits: readonly Edit[]): [comments: string[], rest: Edit[]] {
  const added = edits.filter(
    ({ start, end, text }) => start === end && /^(?:%.*\r?\n)+$/.test(text),
  );
  const lines = added.flatMap(({ text }) => text.match(/(?<=^%[% ]{0,8})[^%\s].*/gm) ?? []);
  return [lines, edits.filter((edit) => !added.includes(edit))];
}

/** `RawLatex.write` for a YAML value that holds `text`. `store` writes the changed text. */
function yamlWriter(
  source: SourceFile,
  value: YamlNode,
  text: string,
  store: (changed: string) => Edit[],
): RawLatex["write"] {
  return (edits) => {
    const [lines, rest] = text.includes("```") ? [[], edits] : splitComments(edits);
    const comments = lines.map((line) => `# ${line}`);
    const changed = applyEdits(text, rest);
    const stored = EMPTY.test(changed) ? removeValue(source, value) : store(changed);
    return [...insertAbove(source, value, comments), ...stored];
  };
}

function inBlock(source: SourceFile, value: YamlNode): RawLatex {
  const lines = {
    start: nextLine(source.text, value.start),
    end: nextLine(source.text, value.end),
  };
  const margin = indentOf(source, value);
  const excerpt = new Excerpt(source, lines, margin);
  const isFolded = source.text[value.start] === ">";
  return {
    place: "metadata",
    text: excerpt.text.replace(/^ *```.*/gm, (fence) => `%${blank(fence.slice(1))}`),
    defects: isFolded ? joinedLines(source, value, excerpt.text) : unindentedEnd(source, value),
    span: (range) => excerpt.span(range),
    write: yamlWriter(source, value, excerpt.text, (changed) =>
      isFolded
        ? setValue(source, value, literal(changed.trim()))
        : rewrite(source, lines, indent(changed, margin)),
    ),
  };
}

/** The LaTeX reader finds XML only in a `CCSXML` environment, so this puts one around it. */
function xmlInBlock(source: SourceFile, value: YamlNode): RawLatex {
  const block = inBlock(source, value);
  const xml = block.text.trimEnd();
  const text = `${BEGIN_XML}${xml}\n${END_XML}`;
  const inXml = (offset: number): number =>
    Math.min(Math.max(0, offset - BEGIN_XML.length), xml.length);
  return {
    place: "xml",
    text,
    span: ({ start, end }) => block.span({ start: inXml(start), end: inXml(end) }),
    write: yamlWriter(source, value, text, (changed) =>
      setValue(
        source,
        value,
        literal(changed.slice(BEGIN_XML.length, changed.indexOf(END_XML)).trim()),
      ),
    ),
  };
}

function inScalar(source: SourceFile, value: YamlNode): RawLatex {
  const quote = value.style === "quoted" ? source.text.charAt(value.start) : "";
  const excerpt = new Excerpt(source, {
    start: value.start + quote.length,
    end: value.end - quote.length,
  });
  // Each escape keeps its length, so that offsets still match.
  const text =
    quote === '"'
      ? excerpt.text.replace(/\\[\\n"]/g, (it) => (it === "\\n" ? " \n" : ` ${it.slice(1)}`))
      : excerpt.text;
  const tidy = (latex: string): string =>
    (quote === "'" ? latex.replaceAll("''", "'") : latex).replace(/^[ \t]+/gm, "").trim();
  return {
    place: "metadata",
    text,
    defects: joinedLines(source, value, tidy(text)),
    span: (range) => excerpt.span(range),
    write: yamlWriter(source, value, text, (changed) => {
      const latex = tidy(changed);
      if (value.flow) return setValue(source, value, scalar(latex, '"'));
      return setValue(
        source,
        value,
        quote === '"' || latex.includes("\n") ? literal(latex) : scalar(latex, quote),
      );
    }),
  };
}

/** Only a `|` block keeps line breaks, and `\end{CCSXML}` needs a line of its own. */
function joinedLines(source: SourceFile, value: YamlNode, latex: string): Defect[] {
  if (!latex.includes(END_XML) || /\n\\end\{CCSXML\} *(?:\n|$)/.test(value.text)) return [];
  const message =
    "YAML joins the lines of this value, so LaTeX never finds the end of CCSXML. Write it as a | block.";
  const span = { uri: source.uri, start: value.keyStart, end: value.start + 1 };
  const repair = {
    title: "Write it as a | block",
    edits: setValue(source, value, literal(latex.trim())),
  };
  return [{ code: "breaks-build", message, span, ...(!value.flow && { repair }) }];
}

function unindentedEnd(source: SourceFile, block: YamlNode): Defect[] {
  const margin = indentOf(source, block);
  const found = /^( *)\\end\{CCSXML\}/m.exec(textOf(source, block));
  if (!found || (found[1]?.length ?? 0) >= margin) return [];
  const start = block.start + found.index;
  const span = { uri: source.uri, start, end: start + found[0].length };
  const edits = rewrite(source, span, " ".repeat(margin) + found[0].trim());
  const message = "The YAML is invalid: this line is indented less than its block. Indent it.";
  return [
    { code: "breaks-build", message, span, repair: { title: "Indent it like the block", edits } },
  ];
}

/** The LaTeX blocks that declare concepts. Unfenced blocks that follow each other become one. */
function latexBlocksOf(source: SourceFile): Block[] {
  const joined: Block[] = [];
  for (const [at, block] of source.blocks.entries()) {
    const text = block.kind === "latex" ? textOf(source, block) : "";
    if (!DECLARES_IN_LATEX.test(text) && !text.startsWith("\\printccsdesc")) continue;
    const last = joined.at(-1);
    if (last && last.end === source.blocks[at - 1]?.end && isUnfenced(last) && isUnfenced(block)) {
      const range = { start: last.start, end: block.end };
      joined[joined.length - 1] = { kind: "latex", ...range, content: range };
    } else joined.push(block);
  }
  return joined;
}

function inText(source: SourceFile, block: Block): RawLatex {
  const excerpt = new Excerpt(source, block.content);
  const store = (latex: string): Edit[] => {
    if (!latex.trim()) return remove(source, block);
    // Outside a fence, pandoc reads brackets after a command's braces as text.
    const needsFence = isUnfenced(block) && latex.includes("}[");
    return rewrite(source, block.content, needsFence ? fenced(latex.trim()) : latex);
  };
  return {
    place: "body",
    text: excerpt.text,
    span: (range) => excerpt.span(range),
    write(edits) {
      const [lines, rest] = isUnfenced(block) ? splitComments(edits) : [[], edits];
      const comments = lines.map((line) => `${htmlComment(line)}\n`).join("");
      return [...insert(source, block.start, comments), ...store(applyEdits(excerpt.text, rest))];
    },
  };
}
