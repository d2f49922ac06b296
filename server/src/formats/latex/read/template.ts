/** Whether LaTeX could be a pandoc template. `$body$` is also a formula, so that alone proves nothing. */
export const mayBeTemplate = (latex: string): boolean => /\$body\$|\$\{body\}/.test(latex);

/** Whether it has more of a template's variables, which no formula looks like. */
export const isSurelyTemplate = (latex: string): boolean =>
  mayBeTemplate(latex) && /\$\{?(?:if\(|for\(|(?:title|abstract|header-includes)[$}])/.test(latex);
