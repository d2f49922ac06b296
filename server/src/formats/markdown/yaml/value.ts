import type { Range } from "../text.ts";

/** A YAML value with its place in the file. The range leaves out any white space after it. */
export interface YamlNode extends Range {
  readonly uri: string;
  /** A block scalar's range begins at its `|` or `>`. */
  readonly style: "plain" | "quoted" | "block" | "map" | "list" | "alias";
  /** Whether it is, or stands in, `[...]` or `{...}`. */
  readonly flow: boolean;
  /** Whether it stands in `[...]` or `{...}`, where no block can be written. */
  readonly inFlow: boolean;
  /** Its key in a map, or nothing in a list. */
  readonly key: string;
  /** Where its key or its dash begins. */
  readonly keyStart: number;
  /** A scalar's text. */
  readonly text: string;
  /** An alias shares these with its anchor, so a walk that does not enter aliases is linear. */
  readonly children: readonly YamlNode[];
  /** The comments of its whole YAML document, and any half-typed lines, which edits keep likewise. */
  readonly comments: readonly Range[];
}

/** The value at a path of keys. Letter case, and `-` against `_`, do not count. */
export function at(value: YamlNode | undefined, ...path: string[]): YamlNode | undefined {
  let found = value;
  for (const key of path) {
    found = found?.children.findLast(
      (child) => child.key.toLowerCase().replaceAll("_", "-") === key,
    );
  }
  return found;
}

/** A value and all that it holds, in order. */
export function walk(value: YamlNode): YamlNode[] {
  return value.style === "alias" ? [] : [value, ...value.children.flatMap(walk)];
}

/** The texts of a list, or of a lone scalar. */
export function textsOf(value: YamlNode | undefined): string[] {
  return (value ? [value, ...value.children] : []).map(({ text }) => text).filter(Boolean);
}

export function isTrue(value: YamlNode | undefined): boolean {
  return /^(?:true|yes|on)$/i.test(value?.text ?? "");
}
