/** For a field that holds a paper's words. A browser may send text away to check its spelling, or store it to restore a tab. */
export const PRIVATE_TEXT = {
  spellcheck: false,
  autocomplete: "off",
  autocapitalize: "off",
} as const;
