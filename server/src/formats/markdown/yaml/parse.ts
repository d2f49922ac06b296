import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, Parser } from "yaml";
import type { Pair, ParsedNode, YAMLSeq } from "yaml";
import { enforce } from "../../../paper/limits.ts";
import { lineStart, type Range } from "../text.ts";
import type { YamlNode } from "./value.ts";

/** What children inherit: whether they stand in brackets, and where they must end. */
interface Bounds {
  readonly flow: boolean;
  readonly limit: number;
}

/**
 * The lexer ends an open quote at the next key only if a closing one comes later. Otherwise the value
 * would include the rest of the YAML, and an edit of it would delete that.
 */
const CLOSING_QUOTES = `\n# "'`;

/** The top-level map in a range of a file. Of half-typed YAML, as much as can be read. */
export function parseYaml(uri: string, text: string, { start, end }: Range): YamlNode | undefined {
  const yaml = maskUnindentedEnds(text.slice(start, end));
  // The check for repeated keys is quadratic.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  const comments: Range[] = [];
  const [document] = composer.compose(tokensOf(yaml, start, comments));
  if (!isMap(document?.contents)) return undefined;
  return new Converter(uri, yaml, start, comments).convert(document.contents, "", 0);
}

/** Converts the library's nodes, whose offsets count from `offset` in the file. */
class Converter {
  readonly #anchors = new Map<string, YamlNode>();

  constructor(
    private readonly uri: string,
    private readonly yaml: string,
    private readonly offset: number,
    private readonly comments: Range[],
  ) {}

  convert(node: ParsedNode | null, key: string, keyStart: number, outer?: Bounds): YamlNode {
    const { uri, yaml, offset, comments } = this;
    const [from, to] = node ? rangeOf(node) : [keyStart + key.length, keyStart + key.length];
    const inFlow = !!outer?.flow;
    const flow = inFlow || ((isMap(node) || isSeq(node)) && !!node.flow);
    const nodeEnd = Math.min(to, outer?.limit ?? yaml.length);
    const limit = outer && !inFlow ? beforeNextKey(yaml, keyStart, nodeEnd) : nodeEnd;
    const children = this.#children(node, { flow, limit });
    const source = yaml.slice(from, limit).trimEnd();
    // An unclosed bracket ends with its last child, and not with a comment after that.
    const isOpen = flow && /^[[{]/.test(source) && !/[\]}]/.test(source.slice(-1));
    const last = flow && !isOpen ? undefined : children.at(-1);
    const start = offset + from;
    const end = last?.end ?? start + (isOpen ? 1 : source.length);
    const place = { uri, key, flow, inFlow, comments, keyStart: offset + keyStart, start, end };
    if (isAlias(node)) {
      const { text = "", children = [] } = this.#anchors.get(node.source) ?? {};
      return { ...place, style: "alias", text, children };
    }
    const value = { ...place, ...contentOf(node, source, start), children };
    if (node?.anchor) this.#anchors.set(node.anchor, value);
    return value;
  }

  #children(node: ParsedNode | null, bounds: Bounds): YamlNode[] {
    const pairs = isMap<ParsedNode, ParsedNode | null>(node) ? node.items : [];
    const children = isSeq<ParsedNode>(node)
      ? this.#items(node, bounds)
      : pairs.flatMap((pair) => this.#field(pair, bounds) ?? []);
    // After a syntax error, a child may begin inside the one before it, or past the limit.
    return children.filter(
      ({ keyStart }, at) =>
        keyStart >= (children[at - 1]?.end ?? 0) && keyStart < this.offset + bounds.limit,
    );
  }

  #field(
    { key, value }: Pair<ParsedNode, ParsedNode | null>,
    bounds: Bounds,
  ): YamlNode | undefined {
    if (!isScalar(key)) return undefined;
    const [from, to] = key.range;
    // The parser joins a line that has no colon yet to the key below it.
    const name = this.yaml.slice(from, to).split("\n").slice(1).at(-1)?.trimStart();
    if (!name) return this.convert(value, key.source, from, bounds);
    const { length } = this.yaml.slice(from, to - name.length).trimEnd();
    this.comments.push({ start: this.offset + from, end: this.offset + from + length });
    return this.convert(value, name, to - name.length, bounds);
  }

  #items({ range, items }: YAMLSeq<ParsedNode>, bounds: Bounds): YamlNode[] {
    let done = range?.[0] ?? 0;
    return items.map((item) => {
      const [from, to] = rangeOf(item);
      const dash = done + Math.max(0, this.yaml.slice(done, from).search(/-(?<=^[ \t]*-)/m));
      done = to;
      return this.convert(item, "", bounds.flow ? from : dash, bounds);
    });
  }
}

/** The library gives no range to a map without braces, as in `[key: value]`. */
function rangeOf(node: ParsedNode): [start: number, end: number] {
  const pair = isMap(node) && !Object.hasOwn(node, "range") && node.items[0];
  const [first, last] = pair ? [pair.key, pair.value ?? pair.key] : [node, node];
  return [first.range[0], last.range[1]];
}

/**
 * A value ends before a key that is indented no further than its own key or dash. After an open bracket
 * or a wrong indent the parser runs on past that.
 */
function beforeNextKey(yaml: string, keyStart: number, end: number): number {
  const column = keyStart - lineStart(yaml, keyStart);
  const key = yaml.slice(keyStart, end).search(new RegExp(`\\n {0,${column}}[\\w-]+:`));
  return key < 0 ? end : keyStart + key;
}

/**
 * LaTeX wants `\end{CCSXML}` at the start of its line, so authors put it there, which ends the YAML
 * block. A filler of the same length keeps the block whole, so that it can be read and repaired.
 */
function maskUnindentedEnds(yaml: string): string {
  let margin = 0;
  return yaml.replace(
    /[:-] \|[-+]? *\r?\n(?: {0,80}\r?\n){0,9}( +)|^ *\\end\{CCSXML\}/gm,
    (found, first?: string) => {
      if (first) margin = first.length;
      const isOutside = !first && found.indexOf("\\") < margin && margin < found.length;
      return isOutside ? " ".repeat(margin).padEnd(found.length, "%") : found;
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

function contentOf(
  node: ParsedNode | null,
  source: string,
  start: number,
): Pick<YamlNode, "style" | "text" | "start"> {
  if (!isScalar(node))
    return { style: isMap(node) ? "map" : isSeq(node) ? "list" : "plain", text: "", start };
  const text = node.source;
  if (!node.type?.startsWith("QUOTE"))
    return { style: node.type?.startsWith("BLOCK") ? "block" : "plain", text, start };
  if (source.slice(1).endsWith(source.charAt(0))) return { style: "quoted", text, start };
  // The parser takes the last character for the closing quote, whatever it is.
  return { style: "plain", text: source.slice(1).replace(/\s+/g, " "), start: start + 1 };
}
