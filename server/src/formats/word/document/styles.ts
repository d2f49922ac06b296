import { memoize } from "../../../memoize.ts";
import { BOLD, ITALIC } from "./styled.ts";
import { child, flag, valueOf, type Element, type Part } from "./xml.ts";

/** Word's own styles are based on a few others at most. The limit also ends a cycle. */
const LONGEST_CHAIN = 20;

/** How a run of text looks. */
export interface Look {
  readonly emphasis: number;
  readonly hidden: boolean;
  readonly font: string;
  /** In half points. */
  readonly size: number;
}

/** In lower case, and without spaces or punctuation. */
const nameOf = (style: Element): string =>
  (valueOf(style, "w:name") ?? "").toLowerCase().replace(/[^a-z\d]/g, "");

/** A document's styles. They go by name, because their ids change with Word's language. */
export class Styles {
  readonly #byId: ReadonlyMap<string | undefined, Element>;
  readonly #normal: string;
  readonly #defaults: Element | undefined;

  constructor(part: Part | undefined) {
    const all = part?.root.children.filter(({ name }) => name === "w:style") ?? [];
    this.#byId = new Map(all.map((style) => [style.attributes.styleId ?? "", style]));
    const normal = all.find(
      ({ attributes }) =>
        attributes.type === "paragraph" && /^(?:1|true|on)$/.test(attributes.default ?? ""),
    );
    this.#normal = normal?.attributes.styleId ?? "";
    this.#defaults = child(part?.root, "w:docDefaults", "w:rPrDefault", "w:rPr");
  }

  idOf(name: string): string | undefined {
    return [...this.#byId].find(([, style]) => nameOf(style) === name)?.[0];
  }

  /** A style, and then those that it is based on. */
  readonly #chain = memoize((id) => {
    const chain: Element[] = [];
    let style = this.#byId.get(id);
    while (style && chain.push(style) < LONGEST_CHAIN)
      style = this.#byId.get(valueOf(style, "w:basedOn"));
    return chain;
  });

  /** The names in a style's chain. */
  readonly names = memoize((id) => this.#chain(id).map(nameOf));

  /** The `w:pPr` of each style in a chain. */
  readonly paragraphProperties = memoize((id) =>
    this.#chain(id).flatMap((style) => child(style, "w:pPr") ?? []),
  );

  readonly #runProperties = memoize((id) =>
    this.#chain(id).flatMap((style) => child(style, "w:rPr") ?? []),
  );

  idOfParagraph(paragraph: Element): string {
    return valueOf(paragraph, "w:pPr", "w:pStyle") ?? this.#normal;
  }

  /** Of a run with these `w:rPr`, in a paragraph of this style. */
  lookOf(paragraphStyle: string, own?: Element): Look {
    const chains = [valueOf(own, "w:rStyle") ?? "", paragraphStyle].map(this.#runProperties);
    const all = [own, ...chains.flat(), this.#defaults];
    // If both styles set one of these, they cancel each other (ECMA-376, part 1, 17.7.3).
    const toggle = (name: string): boolean => {
      const [inRun, inParagraph] = chains.map((chain) =>
        chain.map((it) => flag(it, name)).find((value) => value !== undefined),
      );
      const isDefault = (inRun ?? inParagraph) === undefined && !!flag(this.#defaults, name);
      return flag(own, name) ?? (isDefault || !!inRun !== !!inParagraph);
    };
    return {
      emphasis: (toggle("w:b") ? BOLD : 0) + (toggle("w:i") ? ITALIC : 0),
      hidden: toggle("w:vanish"),
      font: all.map((it) => child(it, "w:rFonts")?.attributes.ascii).find(Boolean) ?? "",
      size: Number(all.map((it) => valueOf(it, "w:sz")).find(Boolean)) || 0,
    };
  }
}
