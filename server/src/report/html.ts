/** Markup that is safe to put in a page. Any other text is escaped on its way in. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === "object") return content.map(markupOf).join("");
  return String(content ?? "").replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`);
}

/** A template whose values stay text, in an element or a quoted attribute. */
export function html(literals: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(literals.map((literal, at) => literal + markupOf(values[at])).join(""));
}

/** Columns whose cells are all numbers, shares or intervals are set flush right. */
export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const isFigure = (cell: Content): boolean =>
    typeof cell === "number" || (typeof cell === "string" && /^[\d\s.,%±+–()[\]-]*$/.test(cell));
  const kinds = headings.map((_, at) => (rows.every((row) => isFigure(row[at])) ? "figure" : ""));
  const head = headings.map((text, at) => html`<th scope="col" class="${kinds[at]}">${text}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell, at) => html`<td class="${kinds[at]}">${cell}</td>`)}
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        ${head}
      </tr>
    </thead>
    <tbody>
      ${body}
    </tbody>
  </table>`;
}
