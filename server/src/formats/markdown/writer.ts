import type { AcmScheme, Concept } from "../../taxonomy/taxonomy.ts";
import { additions } from "../../paper/changes.ts";
import { entriesOf } from "../../paper/declared.ts";
import type { Edit } from "../../paper/edit.ts";
import type { Change, Choice, Entry, Writer } from "../../paper/paper.ts";
import type { Tool } from "./dialects/tool.ts";
import { LatexSite } from "./sites/latex.ts";
import type { Site } from "./sites/site.ts";

/** The tool's own writer, or else the common one. */
export function writerFor(tool: Tool, sites: readonly Site[]): Writer {
  const common = (some: readonly Site[]): Writer => new CommonWriter(tool, some);
  const writer = tool.writer?.(sites, common) ?? common(sites);
  return {
    declare: (schemes, choices) => separated(writer.declare(schemes, choices)),
    revise: (changes) => separated(writer.revise(changes)),
  };
}

/** A deletion includes the white space before it. If another edit ends there, it starts after that. */
function separated(edits: readonly Edit[]): Edit[] {
  return edits.map((edit) => {
    const before = edits.filter(({ uri, end }) => !edit.text && uri === edit.uri && end < edit.end);
    return { ...edit, start: Math.max(edit.start, ...before.map(({ end }) => end)) };
  });
}

const holds = ({ declarations }: Site, entry?: Entry): boolean =>
  declarations.some(({ entries }) => entry && entries.includes(entry));

/** Writes where the paper already has concepts, or else where its tool expects them. */
class CommonWriter implements Writer {
  /** The sites whose concepts are printed. */
  readonly #printed: readonly Site[];

  constructor(
    private readonly tool: Tool,
    private readonly sites: readonly Site[],
  ) {
    this.#printed = sites.filter((site) => !tool.whyNotPrinted?.(site));
  }

  declare(schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    const edits = this.sites.flatMap((site) => {
      // A key that holds only XML must agree with the other sites.
      const own = choices.filter(({ concept }) =>
        site.kind === "xml" ? concept.scheme === "ccs2012" : this.#mainSite(concept) === site,
      );
      const isReplaced = site.declarations.some(({ scheme }) => schemes.includes(scheme));
      return isReplaced || own.length > 0 ? site.declare(schemes, own) : [];
    });
    return [...edits, ...this.#insertUnplaced(choices)];
  }

  revise(changes: readonly Change[]): Edit[] {
    const declarations = this.sites.flatMap((site) => site.declarations);
    // A concept of another scheme cannot take an entry's place.
    const split = changes.flatMap(({ remove, add }): Change[] => {
      const scheme = declarations.find(({ entries }) => remove && entries.includes(remove))?.scheme;
      return add && add.concept.scheme !== scheme ? [{ remove }, { add }] : [{ remove, add }];
    });
    const added = [...new Map(additions(split).map((it) => [it.concept, it])).values()];
    const edits = this.sites.flatMap((site) => {
      const own = split.filter(({ remove }) => holds(site, remove));
      const adds = added.filter(({ concept }) => this.#targets(concept, split).includes(site));
      own.push(...adds.map((add) => ({ add })));
      return own.length > 0 ? site.revise(own) : [];
    });
    return [...edits, ...this.#insertUnplaced(added)];
  }

  /** Starts a declaration for the choices that no site can take. */
  #insertUnplaced(choices: readonly Choice[]): Edit[] {
    const { accepts } = this.tool.requirements;
    const unplaced = choices.filter(
      ({ concept }) => !this.#mainSite(concept) && accepts.some((it) => it === concept.scheme),
    );
    return unplaced.length > 0 ? this.tool.insert(unplaced, this.sites) : [];
  }

  /** The site that holds a concept's scheme, or else another one that can take it. */
  #mainSite({ scheme }: Concept): Site | undefined {
    const holding = this.#printed.filter((site) =>
      site.declarations.some((it) => it.scheme === scheme),
    );
    const canTake = (site: Site): boolean => {
      if (site.kind === "xml" || !site.schemes.includes(scheme as AcmScheme)) return false;
      // A title or an abstract may only mention the commands.
      if (site instanceof LatexSite && /title$|abstract/i.test(site.latex.key ?? "")) return false;
      // A LaTeX class needs its commands, and other papers need a list in the text.
      return site.kind === "key" || (site.kind === "latex") === !!this.tool.className;
    };
    return holding.find(({ kind }) => kind !== "xml") ?? holding[0] ?? this.#printed.find(canTake);
  }

  /** The sites that an added concept goes to: one for each form that lacks it. */
  #targets(concept: Concept, changes: readonly Change[]): (Site | undefined)[] {
    const scheme = concept.scheme as AcmScheme;
    const stays = (entry: Entry): boolean =>
      entry.concept === concept && !changes.some(({ remove }) => remove === entry);
    const targets = (["xml", "printed"] as const).flatMap((form) => {
      const sites = this.#printed.filter(({ declarations }) =>
        declarations.some((it) => it.scheme === scheme && it.form === form),
      );
      const isThere = sites.some((site) => entriesOf(site.declarations, scheme, form).some(stays));
      return sites.slice(-1).map((site) => (isThere ? undefined : site));
    });
    return targets.length > 0 ? targets : [this.#mainSite(concept)];
  }
}
