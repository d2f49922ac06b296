export const [PLAIN, ITALIC, BOLD] = [0, 1, 2];

/** Text in which each character may be bold, italic or both. */
export interface Styled {
  readonly text: string;
  /** A digit for each character: the sum of `ITALIC` and `BOLD`, where they apply. */
  readonly emphasis: string;
}

export const styled = (text: string, emphasis = PLAIN): Styled => ({
  text,
  emphasis: String(emphasis).repeat(text.length),
});

export const slice = ({ text, emphasis }: Styled, start: number, end?: number): Styled => ({
  text: text.slice(start, end),
  emphasis: emphasis.slice(start, end),
});

/** A string among the parts is plain text. */
export function concat(parts: readonly (Styled | string)[], separator = ""): Styled {
  const all = parts.map((part) => (typeof part === "string" ? styled(part) : part));
  return {
    text: all.map(({ text }) => text).join(separator),
    emphasis: all.map(({ emphasis }) => emphasis).join(styled(separator).emphasis),
  };
}

/** The longest stretches that have one emphasis. */
export function stretches({ text, emphasis }: Styled): { text: string; emphasis: number }[] {
  return Array.from(emphasis.matchAll(/0+|1+|2+|3+/g), ({ 0: digits, index }) => ({
    text: text.slice(index, index + digits.length),
    emphasis: Number(digits[0]),
  }));
}

/** The emphasis of most of its characters. */
export function emphasisOf(part: Styled): number {
  const counts = [0, 0, 0, 0];
  for (const { text, emphasis } of stretches(part))
    counts[emphasis] = (counts[emphasis] ?? 0) + text.replaceAll(" ", "").length;
  return counts.indexOf(Math.max(...counts));
}

/**
 * Writes emphasis with asterisks, which the text itself must not hold: one switches italics on or
 * off, two switch bold, and three both. The emphasis of a space does not show, and is left out.
 */
export function marked(line: Styled): string {
  let [result, spaces, current] = ["", "", PLAIN];
  for (const { text, emphasis } of stretches(line)) {
    const words = text.trim();
    const start = words ? text.indexOf(words) : text.length;
    spaces += text.slice(0, start);
    if (!words) continue;
    const shared = spaces ? current & emphasis : emphasis;
    result += "*".repeat(current ^ shared) + spaces + "*".repeat(shared ^ emphasis) + words;
    [spaces, current] = [text.slice(start + words.length), emphasis];
  }
  return result + "*".repeat(current) + spaces;
}

/** The reverse of `marked`. */
export function unmarked(line: string): Styled {
  let current = PLAIN;
  return concat(
    Array.from(line.matchAll(/(\**)([^*]+)/g), ([, marks = "", text = ""]) =>
      styled(text, (current ^= marks.length % 4)),
    ),
  );
}
