import { conceptDesc } from "../../../paper/ccsxml.ts";
import { choiceOf, entriesOf } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import { DEFAULT_WEIGHT, type Choice, type Defect, type Writer } from "../../../paper/paper.ts";
import { KeySite, PANDOC_TILDE } from "../sites/key.ts";
import { notesIn } from "../sites/key-items.ts";
import type { Site } from "../sites/site.ts";
import { append, scalar, setValue } from "../yaml/edits.ts";
import { at, isTrue, type YamlNode } from "../yaml/value.ts";
import { afterTitle, inBody, inHeader } from "./pandoc.ts";
import { classFacts, type ToolContext, type Tool } from "./tool.ts";

const ACM_CLASS = "acm_proc_article-sp";
const LIPICS_CLASS = "lipics-v2021";

const uses = ({ project }: ToolContext, format: RegExp): boolean =>
  [...project.formats, project.get("base-format")?.text ?? ""].some((name) => format.test(name));

/** `acm_article` has no key for concepts, and a class that takes the 1998 scheme in the text. */
export function rticlesAcm(context: ToolContext): Tool | undefined {
  const facts =
    uses(context, /\bacm(?:_article)?$/) && context.project.get("output")
      ? classFacts(ACM_CLASS)
      : undefined;
  return facts && { ...facts, insert: (choices) => inBody(context, ACM_CLASS, choices) };
}

/**
 * `lipics_article` makes one `\ccsdesc` of `ccdesc`, and fails if that is absent or a list. So the
 * first concept goes there, and the others into `header-includes`.
 */
export function rticlesLipics(context: ToolContext): Tool | undefined {
  const facts = uses(context, /\blipics(?:_article)?$/) ? classFacts(LIPICS_CLASS) : undefined;
  return (
    facts && {
      ...facts,
      draft: isTrue(context.project.get("anonymous")),
      insert: (choices) => inHeader(context, LIPICS_CLASS, choices),
      whyNotPrinted: afterTitle,
      defects: (sites) => ccdescDefects(context, sites),
      writer(sites, common) {
        const ccdesc = context.project.get("ccdesc");
        const others = sites.filter(
          ({ span }) =>
            span.uri !== ccdesc?.uri || span.end <= ccdesc.keyStart || span.start >= ccdesc.end,
        );
        return lipicsWriter(context, common(others), sites);
      },
    }
  );
}

/** The `ccdesc` key that pandoc uses, if there are several. */
function ccdescIn({ project }: ToolContext, sites: readonly Site[]): KeySite | undefined {
  const value = project.get("ccdesc");
  return sites.filter((site) => site instanceof KeySite).find((site) => site.value === value);
}

/** Makes `ccdesc` a map that holds this concept. */
function setFirst({ project }: ToolContext, site: KeySite | undefined, choice: Choice): Edit[] {
  const old = project.get("ccdesc");
  if (site && at(old, "concept-significance") && at(old, "concept-desc")?.text.includes("\\"))
    return site.declare(["ccs2012"], [choice]);
  const label = scalar(conceptDesc(choice.concept).replace("~", PANDOC_TILDE));
  const yaml = `\n  concept_significance: ${choice.weight ?? DEFAULT_WEIGHT}\n  concept_desc: ${label}`;
  if (old) return setValue(project.fileOf(old), old, yaml, notesIn(old));
  const [map] = project.metadata;
  return map ? append(project.fileOf(map), map, `ccdesc:${yaml}`) : [];
}

function lipicsWriter(context: ToolContext, others: Writer, sites: readonly Site[]): Writer {
  const site = ccdescIn(context, sites);
  const own = site?.declarations[0]?.entries ?? [];
  const elsewhere = sites.flatMap((it) => (it === site ? [] : it.declarations));
  const withFirst = (first: Choice | undefined, rest: Edit[]): Edit[] => [
    ...rest,
    ...(first ? setFirst(context, site, first) : (site?.declare(["ccs2012"], []) ?? [])),
  ];
  return {
    declare(schemes, choices) {
      if (!schemes.includes("ccs2012")) return others.declare(schemes, choices);
      const first = choices.find(({ concept }) => concept === own[0]?.concept) ?? choices[0];
      const rest = choices.filter((choice) => choice !== first);
      return withFirst(first, others.declare(schemes, rest));
    },
    revise(changes) {
      const mine = changes.find(({ remove }) => remove && own.includes(remove));
      if (site && own.length > 1 && mine) return site.revise(changes);
      // If the key is empty or becomes empty, a new concept fills it.
      const isFree = !!mine || own.length === 0;
      const filler = mine?.add ? mine : changes.find(({ add, remove }) => isFree && add && !remove);
      const rest = changes.filter((change) => change !== mine && change !== filler);
      if (filler) return withFirst(filler.add, others.revise(rest));
      if (!mine) return others.revise(rest);
      // With no new concept, one of the others moves into it.
      const moved = entriesOf(elsewhere, "ccs2012", "printed").find(
        (entry) => entry.concept && !changes.some(({ remove }) => remove === entry),
      );
      return withFirst(moved && choiceOf(moved), others.revise([...rest, { remove: moved }]));
    },
  };
}

function ccdescDefects(context: ToolContext, sites: readonly Site[]): Defect[] {
  const site = ccdescIn(context, sites);
  if (!site) return [];
  const choices = site.declarations.flatMap(({ entries }) => entries).map(choiceOf);
  const [first, ...rest] = choices.filter((choice) => choice !== undefined);
  if (site.value.style !== "list" || !first) return escapedTilde(context, site.value);
  const moved = rest.length > 0 ? inHeader(context, LIPICS_CLASS, rest) : [];
  const edits = [...setFirst(context, site, first), ...moved];
  const message =
    "lipics_article prints one concept from ccdesc, and cannot read a list. Put the others in header-includes.";
  const repair = choices.every(Boolean) && {
    title: "Keep the first here and move the others",
    edits,
  };
  return [{ code: "not-printed", message, span: site.span, ...(repair && { repair }) }];
}

function escapedTilde({ project }: ToolContext, ccdesc: YamlNode): Defect[] {
  const label = at(ccdesc, "concept-desc");
  if (!label?.text.includes("~")) return [];
  const { uri, start, end, text, flow } = label;
  const yaml = scalar(text.replace(/ ?~ ?/g, PANDOC_TILDE), flow ? "'" : "");
  const message =
    "Pandoc escapes this tilde, so the area and the concept print as one name. Write a backslash and a space.";
  const title = "Write the tilde as a backslash and a space";
  const repair = { title, edits: setValue(project.fileOf(label), label, yaml) };
  return [{ code: "not-printed", message, span: { uri, start, end }, repair }];
}
