import type { Source } from "../source.ts";
import { at, type Value } from "../yaml/value.ts";

/** The files of one Markdown paper. */
export class Project {
  /** The metadata maps, those that override first. */
  readonly metadata: readonly Value[];
  /** The names of its output formats, such as `acm-pdf` and `rticles::acm_article`. */
  readonly formats: readonly string[];

  constructor(
    readonly root: Source,
    /** In reading order, from the root. */
    readonly sources: readonly Source[],
    /** A LaTeX file that the build passes with `-H`. */
    readonly header?: Source,
  ) {
    const maps = sources.flatMap((source) => source.metadata);
    const outputs = maps.flatMap(
      (map) => at(map, "format") ?? at(map, "output") ?? at(map, "to") ?? [],
    );
    const each = outputs.flatMap(({ children }) => children);
    // Aliases of one anchor share its children, which need only one look.
    const distinct = new Map(each.toReversed().map((value) => [value.children, value]));
    // A format's options are metadata too, as is what a project or a defaults file keeps under a key.
    const nested = maps.flatMap((map) =>
      ["project", "metadata", "variables"].flatMap((key) => at(map, key) ?? []),
    );
    this.metadata = [...maps, ...each.filter((it) => distinct.get(it.children) === it), ...nested];
    this.formats = [
      ...new Set([...outputs.map(({ text }) => text), ...each.map(({ key, text }) => key || text)]),
    ];
  }

  get(...path: string[]): Value | undefined {
    return this.metadata.map((map) => at(map, ...path)).find(Boolean);
  }

  fileOf({ uri }: { readonly uri: string }): Source {
    return this.sources.find((source) => source.uri === uri) ?? this.root;
  }
}
