/** Writes new WordprocessingML. */
import type { Document } from "../document/document.ts";
import type { Line } from "../document/lines.ts";
import { BOLD, ITALIC, stretches, type Styled } from "../document/styled.ts";
import { child, escaped, quoted, sourceOf, type Element } from "../document/xml.ts";
import type { Model } from "./layout.ts";

/** What a new paragraph takes from its model. A section break or a tracked change must not be copied. */
const PARAGRAPH_PROPERTIES = /^w:(?:pStyle|keepNext|numPr|spacing|ind|jc|outlineLvl)$/;

/** Opens an element with the prefix `w`, which is declared if the document has another. */
export function opening({ main: { root } }: Document, name: string): string {
  return root.tag.startsWith("w:") ? `<w:${name}` : `<w:${name} xmlns:w=${quoted(root.namespace)}`;
}

/** The properties of the run that holds most of a line's text after its lead. */
function runPropertiesOf({ pieces }: Line): Element | undefined {
  const { run } = pieces.findLast(({ printed }) => /[a-z]{2}/i.test(printed)) ?? {};
  return child(run, "w:rPr");
}

/** Runs for a paragraph like the model, in its font and size. */
export function runs(document: Document, text: Styled, model: Model): string {
  const { styles, main } = document;
  const isLine = typeof model === "object";
  const style = isLine ? styles.idOfParagraph(model.paragraph) : (model ?? "");
  const inherited = styles.lookOf(style).emphasis;
  const properties = isLine ? runPropertiesOf(model) : undefined;
  const copy = (name: string): string => sourceOf(main, child(properties, name));
  return stretches(text)
    .map(({ text, emphasis }) => {
      const toggle = (bit: number, name: string): string =>
        emphasis & bit ? `<${name}/>` : inherited & bit ? `<${name} w:val="0"/>` : "";
      // The schema fixes this order.
      const own = [copy("w:rFonts"), toggle(BOLD, "w:b"), toggle(ITALIC, "w:i"), copy("w:sz")].join(
        "",
      );
      const content = `<w:t xml:space="preserve">${escaped(text.replaceAll("∗", "*"))}</w:t>`;
      return `${opening(document, "r")}>${own && `<w:rPr>${own}</w:rPr>`}${content}</w:r>`;
    })
    .join("");
}

export function paragraph(document: Document, text: Styled, model: Model): string {
  const copied = typeof model === "object" ? child(model.paragraph, "w:pPr")?.children : [];
  const properties =
    typeof model === "string"
      ? `<w:pStyle w:val=${quoted(model)}/>`
      : (copied ?? [])
          .filter(({ name }) => PARAGRAPH_PROPERTIES.test(name))
          // A list would give the paragraph a bullet. A heading may have it to switch its number off.
          .filter(({ name }) => name !== "w:numPr" || model?.listLevel === undefined)
          .map((element) => sourceOf(document.main, element))
          .join("");
  return `${opening(document, "p")}><w:pPr>${properties}</w:pPr>${runs(document, text, model)}</w:p>`;
}
