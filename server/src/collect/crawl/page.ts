import { textOf, type Exchange } from "../exchange.ts";
import { Fields, oneLine, walk } from "../markup.ts";
import { PRODUCT_TOKEN } from "../web/client.ts";

export interface Link {
  readonly url: URL;
  /** The link continues this page: it is `rel="next"`, or the target of a refresh. */
  readonly continues: boolean;
}

/** What a crawl needs of an HTML page. */
export interface Page {
  readonly url: URL;
  /** Meta tags by their names in lower case, and the text of `h1` and `title`. */
  readonly fields: Fields;
  /** The visible text, a block at a time. */
  readonly lines: readonly Line[];
  /** Those that the page lets robots follow. */
  readonly links: readonly Link[];
  /** False if the page asks robots not to keep it. */
  readonly indexable: boolean;
}

export interface Line {
  readonly text: string;
  readonly isHeading: boolean;
}

const names = (list: string): Set<string> => new Set(list.split(" "));
const HEADINGS = names("h1 h2 h3 h4 h5 h6 dt th summary legend");
const BLOCKS = names(
  "address article aside blockquote body br button dd div dl footer header hr li main nav ol p pre section table td title tr ul",
);
const INVISIBLE = names("script style template svg select");
const LINK_ATTRIBUTES = new Map([
  ["a", "href"],
  ["area", "href"],
  ["frame", "src"],
  ["iframe", "src"],
  ["embed", "src"],
  ["object", "data"],
]);

/** A link as the page wrote it. */
type Target = Omit<Link, "url"> & { readonly address: string };

export function readPage(exchange: Exchange): Page {
  const { fields, lines, targets } = parseHtml(textOf(exchange));
  const refresh = /url ?= ?['"]?([^'"]+)/i.exec(fields.first("refresh") ?? "")?.[1];
  if (refresh) targets.push({ address: refresh, continues: true });
  const url = new URL(exchange.url);
  const base = URL.parse(fields.first("base") ?? "", url.href) ?? url;
  const directives = [...fields.all("robots", PRODUCT_TOKEN), exchange.headers.get("x-robots-tag")]
    .join()
    .toLowerCase()
    .split(/ ?, ?/);
  const forbids = (word: string): boolean => directives.some((it) => it === word || it === "none");
  const links = (forbids("nofollow") ? [] : targets).flatMap(({ address, continues }) => {
    const target = linkTo(address, base);
    return target ? [{ url: target, continues }] : [];
  });
  return { url, fields, lines, links, indexable: !forbids("noindex") };
}

function parseHtml(html: string): { fields: Fields; lines: Line[]; targets: Target[] } {
  const fields = new Fields();
  const lines: Line[] = [];
  const targets: Target[] = [];
  const depths = { invisible: 0, heading: 0 };
  let text = "";
  const endLine = (): string => {
    const line = oneLine(text);
    if (line) lines.push({ text: line, isHeading: depths.heading > 0 });
    text = "";
    return line;
  };
  walk(html, "html", {
    open(name, attributes) {
      if (INVISIBLE.has(name)) depths.invisible++;
      if (BLOCKS.has(name) || HEADINGS.has(name)) endLine();
      if (HEADINGS.has(name)) depths.heading++;
      const { content = "", href = "", rel = "" } = attributes;
      if (name === "base") fields.add("base", href);
      if (name === "meta") {
        const tag = attributes.name ?? attributes.property ?? attributes["http-equiv"] ?? "";
        fields.add(tag.toLowerCase(), content);
      }
      const continues = /\bnext\b/i.test(rel);
      const address =
        name === "link" && continues ? href : attributes[LINK_ATTRIBUTES.get(name) ?? ""];
      if (address && !/\bnofollow\b/i.test(rel)) targets.push({ address, continues });
    },
    text(piece) {
      if (depths.invisible === 0) text += piece;
    },
    close(name) {
      if (INVISIBLE.has(name)) depths.invisible--;
      if (name === "h1" || name === "title") fields.add(`<${name}>`, endLine());
      if (BLOCKS.has(name) || HEADINGS.has(name)) endLine();
      if (HEADINGS.has(name)) depths.heading--;
    },
  });
  endLine();
  return { fields, lines, targets };
}

export function linkTo(address: string, base: URL): URL | undefined {
  const url = URL.parse(address, base.href);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  url.hash = "";
  return url;
}
