/** Untrusted text, as Markdown in which no link, image, tag or icon can form. */
export function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*[\]<>&~|$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/)|(?<=www)\./gi, "\\$&");
}

/** The same for whole lines, which stay as they are. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
