/** Text with the font of each of its characters. */
export interface Print {
  readonly text: string;
  readonly fonts: readonly string[];
}

export function inFont(text: string, font: string): Print {
  return { text, fonts: new Array<string>(text.length).fill(font) };
}

export function concat(prints: readonly Print[]): Print {
  return {
    text: prints.map(({ text }) => text).join(""),
    fonts: prints.flatMap(({ fonts }) => fonts),
  };
}

export function cut({ text, fonts }: Print, start: number, end?: number): Print {
  return { text: text.slice(start, end), fonts: fonts.slice(start, end) };
}

/** Replaces each match of a global pattern. The new text takes the font that the match began in. */
export function replace(
  print: Print,
  pattern: RegExp,
  by: (match: RegExpExecArray, font: string) => string,
): Print {
  const parts: Print[] = [];
  let done = 0;
  for (const match of print.text.matchAll(pattern)) {
    const font = print.fonts[match.index] ?? "";
    const text = by(match, font);
    if (text === match[0]) continue;
    parts.push(cut(print, done, match.index), inFont(text, font));
    done = match.index + match[0].length;
  }
  return concat([...parts, cut(print, done)]);
}

/** The value that occurs most often. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
