/** Text with the font of each of its characters. */
export interface StyledText {
  readonly text: string;
  readonly fonts: readonly string[];
}

export function inFont(text: string, font: string): StyledText {
  return { text, fonts: new Array<string>(text.length).fill(font) };
}

export function concat(parts: readonly StyledText[]): StyledText {
  // This runs for every line, and `flatMap` takes ten times as long.
  const fonts: string[] = [];
  for (const part of parts) for (const font of part.fonts) fonts.push(font);
  return {
    text: parts.map(({ text }) => text).join(""),
    fonts,
  };
}

export function slice({ text, fonts }: StyledText, start: number, end?: number): StyledText {
  return { text: text.slice(start, end), fonts: fonts.slice(start, end) };
}

/** Replaces each match of a global pattern. The new text takes the font that the match began in. */
export function replace(
  styled: StyledText,
  pattern: RegExp,
  by: (match: RegExpExecArray, font: string) => string,
): StyledText {
  const parts: StyledText[] = [];
  let done = 0;
  for (const match of styled.text.matchAll(pattern)) {
    const font = styled.fonts[match.index] ?? "";
    const text = by(match, font);
    if (text === match[0]) continue;
    parts.push(slice(styled, done, match.index), inFont(text, font));
    done = match.index + match[0].length;
  }
  return parts.length === 0 ? styled : concat([...parts, slice(styled, done)]);
}

/** The value that occurs most often. */
export function mostCommon<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
