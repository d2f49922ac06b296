const BODY = String.raw`\$(?:body\$|\{body\})`;
const BODY_ALONE = new RegExp(String.raw`^[ \t]{0,40}${BODY}[ \t]*(?:%.*)?$`, "m");
const OTHER_VARIABLE = /\$\{?(?:if\(|for\(|title[$}])/;

/** Whether LaTeX looks like a pandoc template. By itself, `$body$` in a line is also a formula. */
export function isTemplate(latex: string): boolean {
  return new RegExp(BODY).test(latex) && (BODY_ALONE.test(latex) || OTHER_VARIABLE.test(latex));
}
