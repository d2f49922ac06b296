import {
  Composer,
  CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type ParsedNode,
} from "yaml";
import { enforce } from "../../../paper/limits.ts";
import { lineStart, type Range } from "../text.ts";
import type { Value } from "./value.ts";

/** What a value's parts take from it: whether they stand in brackets, and where they must end. */
interface Bounds {
  readonly flow: boolean;
  readonly limit: number;
}

/**
 * The lexer ends an open quote at the next key only if a closing one comes later. Otherwise it takes
 * all that is left, and an edit of that value would take it too.
 */
const CLOSING_QUOTES = `\n# "'`;

/** The top-level map of a stretch of YAML, or as much as can be made of a half-typed one. */
export function parseYaml(uri: string, text: string, { start, end }: Range): Value | undefined {
  const yaml = withStrayEndsInside(text.slice(start, end));
  // The check for repeated keys is quadratic.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  const comments: Range[] = [];
  const [document] = composer.compose(tokensOf(yaml, start, comments));
  const anchors = new Map<string, Value>();

  function convert(node: ParsedNode | null, key: string, lead: number, outer?: Bounds): Value {
    const from = node?.range[0] ?? lead + key.length;
    const flow = !!outer?.flow || ((isMap(node) || isSeq(node)) && !!node.flow);
    const nodeEnd = Math.min(node?.range[1] ?? from, outer?.limit ?? yaml.length);
    const limit = outer && !outer.flow ? beforeNextKey(yaml, lead, nodeEnd) : nodeEnd;
    // What the parser salvages after an error may begin inside the value before it, or past the limit.
    const children = childrenOf(node, { flow, limit }).filter(
      (child, at, all) => child.lead >= (all[at - 1]?.end ?? 0) && child.lead < start + limit,
    );
    const source = yaml.slice(from, limit).trimEnd();
    // A bracket that is left open ends with the last thing in it, and not with a comment after that.
    const isOpen = flow && /^[[{]/.test(source) && !/[\]}]/.test(source.slice(-1));
    const last = flow && !isOpen ? undefined : children.at(-1);
    const to = last?.end ?? start + from + (isOpen ? 1 : source.length);
    const place = {
      uri,
      key,
      flow,
      inFlow: !!outer?.flow,
      comments,
      lead: start + lead,
      start: start + from,
      end: to,
    };
    if (isAlias(node)) {
      const { text = "", children = [] } = anchors.get(node.source) ?? {};
      return { ...place, style: "alias", text, children };
    }
    const value = { ...place, ...kindOf(node, source, place.start), children };
    if (node?.anchor) anchors.set(node.anchor, value);
    return value;
  }

  function childrenOf(node: ParsedNode | null, bounds: Bounds): Value[] {
    if (isMap<ParsedNode, ParsedNode | null>(node)) {
      return node.items.flatMap(({ key, value }) => {
        if (!isScalar(key)) return [];
        const [from, to] = key.range;
        // A line that has no colon yet becomes the start of the key below it.
        const lastLine = yaml.slice(from, to).split("\n").slice(1).at(-1)?.trimStart();
        if (lastLine) {
          const { length } = yaml.slice(from, to - lastLine.length).trimEnd();
          comments.push({ start: start + from, end: start + from + length });
        }
        return convert(
          value,
          lastLine || key.source,
          lastLine ? to - lastLine.length : from,
          bounds,
        );
      });
    }
    if (!isSeq<ParsedNode>(node)) return [];
    let [done] = node.range;
    return node.items.flatMap((item) => {
      // The library gives no range to a map without braces, as in `[key: value]`.
      const [pair] =
        isMap<ParsedNode, ParsedNode | null>(item) && !("range" in (item as object))
          ? item.items
          : [];
      if (pair) {
        const [, end] = (pair.value ?? pair.key).range;
        item.range = [pair.key.range[0], end, end];
      }
      const [from, to] = item.range;
      const dash = done + Math.max(0, yaml.slice(done, from).search(/-(?<=^[ \t]*-)/m));
      done = to;
      return convert(item, "", bounds.flow ? from : dash, bounds);
    });
  }

  return isMap(document?.contents) ? convert(document.contents, "", 0) : undefined;
}

/**
 * A value ends before a key that is indented no further than its own key or dash. After an open bracket
 * or a wrong indent the parser runs on past that.
 */
function beforeNextKey(yaml: string, lead: number, end: number): number {
  const column = lead - lineStart(yaml, lead);
  const key = yaml.slice(lead, end).search(new RegExp(`\\n {0,${column}}[\\w-]+:`));
  return key < 0 ? end : lead + key;
}

/**
 * LaTeX wants `\end{CCSXML}` at the start of its line, so authors put it there, which ends the YAML
 * block. A filler of the same length keeps the block whole, so that it can be read and repaired.
 */
function withStrayEndsInside(yaml: string): string {
  let margin = 0;
  return yaml.replace(
    /[:-] \|[-+]? *\r?\n(?: {0,80}\r?\n){0,9}( +)|^ *\\end\{CCSXML\}/gm,
    (found, first?: string) => {
      if (first) margin = first.length;
      const isStray = !first && found.indexOf("\\") < margin && margin < found.length;
      return isStray ? " ".repeat(margin).padEnd(found.length, "%") : found;
    },
  );
}

/** Parses within the limits, and adds the place of each comment in the file to `comments`. */
function* tokensOf(yaml: string, offset: number, comments: Range[]): Generator<CST.Token> {
  const parser = new Parser();
  let count = 0;
  let previous = "";
  for (const lexeme of new Lexer().lex(yaml + CLOSING_QUOTES)) {
    enforce("yamlTokens", ++count);
    const start = offset + parser.offset;
    if (lexeme.startsWith("#") && previous !== CST.SCALAR && parser.offset < yaml.length)
      comments.push({ start, end: start + lexeme.trimEnd().length });
    previous = lexeme;
    yield* parser.next(lexeme);
    enforce("yamlDepth", parser.stack.length);
  }
  yield* parser.end();
}

function kindOf(
  node: ParsedNode | null,
  source: string,
  start: number,
): Pick<Value, "style" | "text" | "start"> {
  if (!isScalar(node))
    return { style: isMap(node) ? "map" : isSeq(node) ? "list" : "plain", text: "", start };
  const text = node.source;
  if (!node.type?.startsWith("QUOTE"))
    return { style: node.type?.startsWith("BLOCK") ? "block" : "plain", text, start };
  if (source.slice(1).endsWith(source.charAt(0))) return { style: "quoted", text, start };
  // The parser takes the last character for the closing quote, whatever it is.
  return { style: "plain", text: source.slice(1).replace(/\s+/g, " "), start: start + 1 };
}
