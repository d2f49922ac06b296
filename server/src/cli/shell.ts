/** Commands that the user can copy into a shell. */

const BARE = /^[\p{L}\p{N}_./:+-]+$/u;
/** In double quotes these mean nothing to a POSIX shell, PowerShell or cmd. */
const PLAIN = /^[\p{L}\p{M}\p{N}_./:+ ,;()&'#@=[\]-]+$/u;

function quoted(word: string): string {
  if (BARE.test(word)) return word;
  return PLAIN.test(word) ? `"${word}"` : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** `ccs-lens COMMAND PATH REST...` */
export function commandLine(path: string, [command = "", ...rest]: readonly string[]): string {
  const safePath = /^-./.test(path) ? `./${path}` : path;
  return ["ccs-lens", command, safePath, ...rest].map(quoted).join(" ");
}
