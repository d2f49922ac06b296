/** The ways in which people's editors save a text. */
export const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};
