import { hasExtension } from "../../../paper/uri.ts";
import type { SourceFile } from "../source.ts";
import { at, type YamlNode } from "../yaml/value.ts";

/** The files of one Markdown paper. */
export class Project {
  /** The metadata maps, those that override first. */
  readonly metadata: readonly YamlNode[];
  /** The names of its output formats, such as `acm-pdf` and `rticles::acm_article`. */
  readonly formats: readonly string[];

  constructor(
    readonly root: SourceFile,
    /** In reading order, from the root. */
    readonly sources: readonly SourceFile[],
    /** A LaTeX file that the build passes with `-H`. */
    readonly header?: SourceFile,
  ) {
    const maps = sources.flatMap((source) => source.metadata);
    // R Markdown goes by `output`, and its templates use `format` for other things.
    const keys = hasExtension(root.uri, ["Rmd"])
      ? ["output", "format"]
      : ["format", "output", "to"];
    const outputs = maps.flatMap((map) => keys.flatMap((key) => at(map, key) ?? []).slice(0, 1));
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

  get(...path: string[]): YamlNode | undefined {
    return this.metadata.map((map) => at(map, ...path)).find(Boolean);
  }

  fileOf({ uri }: { readonly uri: string }): SourceFile {
    return this.sources.find((source) => source.uri === uri) ?? this.root;
  }
}
