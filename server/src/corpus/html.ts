import { decodeHTMLStrict } from "entities/decode";

const INLINE_TAG = /<\/?(?:i|b|em|strong|italic|sub|sup|inf|tt|scp)>/gi;
const BLOCK_TAG = /<\/?(?:p|par|br|jats:p) ?\/?>/gi;

/** Digital libraries leave entities and tags in what they export. */
export const withoutHtml = (text: string): string =>
  /[&<]/.test(text) ? decodeHTMLStrict(text.replace(INLINE_TAG, "").replace(BLOCK_TAG, " ")) : text;
