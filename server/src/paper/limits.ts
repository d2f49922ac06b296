import { InputError } from "../input-error.ts";

/** Far above any real paper. docs/latex.md lists them. */
const LIMITS = {
  includeDepth: { most: 32, of: "levels of included files" },
  includes: { most: 2_000, of: "included files" },
  commands: { most: 5_000_000, of: "commands" },
  noted: { most: 20_000, of: "headings and front-matter commands" },
  expansion: { most: 2_000_000, of: "characters of expanded macros and front matter" },
  entries: { most: 5_000, of: "declared concepts" },
  xmlDepth: { most: 100, of: "levels of nested XML elements" },
  yamlLength: { most: 500_000, of: "characters of YAML in one file" },
  yamlTokens: { most: 100_000, of: "tokens in one stretch of YAML" },
  yamlBlocks: { most: 100, of: "YAML blocks in one file" },
  yamlDepth: { most: 100, of: "levels of nested YAML" },
  markdownBlocks: { most: 100_000, of: "blocks and blank lines in one Markdown file" },
  markdownSites: { most: 200, of: "lists of concepts in one Markdown file" },
  wordParts: { most: 10_000, of: "parts in its Word file" },
  wordPartBytes: { most: 16_000_000, of: "bytes of XML in one part of its Word file" },
  wordMarkup: {
    most: 1_000_000,
    of: "XML tags, attributes and words in one part of its Word file",
  },
  wordLists: { most: 10_000, of: "characters in its lists of concepts" },
  wordComments: { most: 100_000, of: "characters in its Comments property" },
} as const;

/** Refuses the paper if `count` is past the limit. */
export function enforce(limit: keyof typeof LIMITS, count: number): void {
  const { most, of } = LIMITS[limit];
  if (count > most) {
    throw new InputError(`The paper has more than ${most.toLocaleString("en")} ${of}, the limit.`);
  }
}
