import { SCHEMES, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { additions } from "../../paper/changes.ts";
import type { Edit } from "../../paper/edit.ts";
import type { Change, Choice, Declaration, Writer } from "../../paper/paper.ts";
import type { Tool } from "./dialects/tool.ts";
import { apart } from "./edits.ts";
import type { Project } from "./project/project.ts";
import { LatexSite } from "./sites/latex.ts";
import type { Site } from "./sites/site.ts";
import { XmlKeySite } from "./sites/xml-key.ts";

/** The tool's own writer, or else the common one. Each site edits by itself, so their edits meet here. */
export function writerFor(tool: Tool, sites: readonly Site[], project: Project): Writer {
  const common = (some: readonly Site[]): Writer => new CommonWriter(tool, some);
  const writer = tool.writer?.(sites, common) ?? common(sites);
  const together = (edits: Edit[]): Edit[] => apart(edits, (edit) => project.fileOf(edit));
  return {
    declare: (schemes, choices) => together(writer.declare(schemes, choices)),
    revise: (changes) => together(writer.revise(changes)),
  };
}

/** Writes where the paper's concepts already stand, and where its tool wants them if they do not. */
class CommonWriter implements Writer {
  /** The sites whose concepts reach the page. */
  readonly #homes: readonly Site[];

  constructor(
    private readonly tool: Tool,
    private readonly sites: readonly Site[],
  ) {
    this.#homes = sites.filter((site) => !tool.overlooks?.(site));
  }

  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    const homeOf = ({ concept }: Choice): Site | undefined =>
      this.#home(concept.scheme as AcmScheme);
    const edits = this.sites.flatMap((site) => {
      // A key that holds only XML is kept in step with wherever else the concepts stand.
      const own = choices.filter((choice) =>
        site instanceof XmlKeySite ? choice.concept.scheme === "ccs2012" : homeOf(choice) === site,
      );
      const isReplaced = site.declarations.some(({ scheme }) => schemes.includes(scheme));
      return isReplaced || own.length > 0 ? site.declare(schemes, own) : [];
    });
    return [...edits, ...this.#start(choices.filter((choice) => !homeOf(choice)))];
  }

  revise(changes: readonly Change[]): Edit[] {
    // A concept of another scheme cannot take an entry's place.
    const single = changes.flatMap(({ remove, add }): Change[] => {
      const scheme = this.sites
        .flatMap((site) => site.declarations)
        .find(({ entries }) => remove && entries.includes(remove))?.scheme;
      return add && remove && add.concept.scheme !== scheme
        ? [{ remove }, { add }]
        : [{ remove, add }];
    });
    const added = [
      ...new Map(additions(single).map((choice) => [choice.concept, choice])).values(),
    ];
    const edits = this.sites.flatMap((site) => {
      const entries = site.declarations.flatMap((declaration) => declaration.entries);
      const own = single.filter(({ remove }) => remove && entries.includes(remove));
      const adds = added.filter((choice) => this.#takers(choice, single).includes(site));
      return own.length + adds.length > 0
        ? site.revise([...own, ...adds.map((add) => ({ add }))])
        : [];
    });
    const homeless = added.filter(({ concept }) => !this.#home(concept.scheme as AcmScheme));
    return [...edits, ...this.#start(homeless)];
  }

  #start(choices: readonly Choice[]): Edit[] {
    const accepted = choices.filter(({ concept }) =>
      this.tool.demands.accepts.some((it) => it === concept.scheme),
    );
    return accepted.length > 0 ? this.tool.insert(accepted, this.sites) : [];
  }

  /** Where a scheme stands, or else a place that has been left for it. */
  #home(scheme: AcmScheme): Site | undefined {
    const holding = this.#homes.filter(({ declarations }) =>
      declarations.some((it) => it.scheme === scheme),
    );
    const isSpare = (site: Site): boolean => {
      if (!site.takes.includes(scheme) || site instanceof XmlKeySite) return false;
      // A title or an abstract may speak of the commands.
      if (site instanceof LatexSite && /title$|abstract/i.test(site.holder.key ?? "")) return false;
      // Under a class, its commands go beside those that are there, and never under a heading.
      return site.kind === "key" || (site.kind === "latex") === !!this.tool.className;
    };
    return (
      holding.find((site) => !(site instanceof XmlKeySite)) ??
      holding[0] ??
      this.#homes.find(isSpare)
    );
  }

  /** The sites that an added concept goes to: one for each form that lacks it. */
  #takers({ concept }: Choice, changes: readonly Change[]): Site[] {
    const scheme = SCHEMES.find((it) => it === concept.scheme);
    const inForm = (site: Site, form: Declaration["form"]): Declaration[] =>
      site.declarations.filter((it) => it.scheme === scheme && it.form === form);
    const forms = (["xml", "printed"] as const).filter((form) =>
      this.#homes.some((site) => inForm(site, form).length > 0),
    );
    if (forms.length === 0) return [(scheme && this.#home(scheme)) ?? []].flat();
    return forms.flatMap((form) => {
      const entries = this.#homes.flatMap((site) => inForm(site, form)).flatMap((it) => it.entries);
      const isThere = entries.some(
        (entry) => entry.concept === concept && !changes.some(({ remove }) => remove === entry),
      );
      return (!isThere && this.#homes.findLast((site) => inForm(site, form).length > 0)) || [];
    });
  }
}
