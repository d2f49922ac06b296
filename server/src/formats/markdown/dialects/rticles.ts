import { conceptDesc } from "../../../paper/ccsxml.ts";
import { choiceOf } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import {
  DEFAULT_WEIGHT,
  type Change,
  type Choice,
  type Defect,
  type Writer,
} from "../../../paper/paper.ts";
import { KeySite, PANDOC_TILDE } from "../sites/key.ts";
import { ID_FIELD, notesIn } from "../sites/key-items.ts";
import type { Site } from "../sites/site.ts";
import { textOf } from "../text.ts";
import { append, scalar, setValue } from "../yaml/edits.ts";
import { at, isTrue } from "../yaml/value.ts";
import { afterTitle, inBody, inHeader } from "./pandoc.ts";
import { underClass, type Context, type Tool } from "./tool.ts";

const ACM_CLASS = "acm_proc_article-sp";
const LIPICS_CLASS = "lipics-v2021";

const uses = ({ project }: Context, format: RegExp): boolean =>
  [...project.formats, project.get("base-format")?.text ?? ""].some((name) => format.test(name));

/** `acm_article` has no key for concepts, and a class that takes the 1998 scheme in the text. */
export function rticlesAcm(context: Context): Tool | undefined {
  const facts =
    uses(context, /\bacm(?:_article)?$/) && context.project.get("output")
      ? underClass(ACM_CLASS)
      : undefined;
  return facts && { ...facts, insert: (choices) => inBody(context, ACM_CLASS, choices) };
}

/**
 * `lipics_article` makes one `\ccsdesc` of `ccdesc`, and fails if that is absent or a list. So the
 * first concept goes there, and the others into `header-includes`.
 */
export function rticlesLipics(context: Context): Tool | undefined {
  const facts = uses(context, /\blipics(?:_article)?$/) ? underClass(LIPICS_CLASS) : undefined;
  return (
    facts && {
      ...facts,
      draft: isTrue(context.project.get("anonymous")),
      insert: (choices) => inHeader(context, LIPICS_CLASS, choices),
      overlooks: afterTitle,
      defects: (sites) => ccdescDefects(context, sites),
      writer(sites, common) {
        const ccdesc = context.project.get("ccdesc");
        const others = sites.filter(
          ({ span }) =>
            span.uri !== ccdesc?.uri || span.end <= ccdesc.lead || span.start >= ccdesc.end,
        );
        return lipicsWriter(context, common(others), sites);
      },
    }
  );
}

/** Of several, the one that pandoc takes. */
function ccdescIn({ project }: Context, sites: readonly Site[]): KeySite | undefined {
  const value = project.get("ccdesc");
  return sites.filter((site) => site instanceof KeySite).find((site) => site.value === value);
}

function setFirst({ project }: Context, { concept, weight = DEFAULT_WEIGHT }: Choice): Edit[] {
  const path = conceptDesc(concept).replace("~", PANDOC_TILDE);
  const yaml = `\n  concept_significance: ${weight}\n  concept_desc: ${scalar(path)}`;
  const [map] = project.metadata;
  const old = project.get("ccdesc");
  if (!old) return map ? append(project.fileOf(map), map, `ccdesc:${yaml}`) : [];
  const file = project.fileOf(old);
  const [significance, desc] = [at(old, "concept-significance"), at(old, "concept-desc")];
  const id = old.children.find(({ key }) => ID_FIELD.test(key));
  const hasWords = /\s/.test((significance?.text ?? "") + (id?.text ?? ""));
  if (!significance || !desc || hasWords) return setValue(file, old, yaml, notesIn(old));
  return [
    ...setValue(file, significance, String(weight)),
    ...setValue(file, desc, old.flow ? scalar(path, "'") : scalar(path), notesIn(desc)),
    ...(id ? setValue(file, id, scalar(concept.id, "'")) : []),
  ];
}

function lipicsWriter(context: Context, others: Writer, sites: readonly Site[]): Writer {
  const site = ccdescIn(context, sites);
  const own = site?.declarations.flatMap(({ entries }) => entries) ?? [];
  const elsewhere = sites
    .flatMap((it) => (it === site ? [] : it.declarations))
    .filter(({ form }) => form === "printed");
  const withFirst = (first: Choice | undefined, rest: Edit[]): Edit[] => [
    ...rest,
    ...(first ? setFirst(context, first) : (site?.declare(["ccs2012"], []) ?? [])),
  ];
  return {
    declare(schemes, choices) {
      if (!schemes.includes("ccs2012")) return others.declare(schemes, choices);
      const first = choices.find(({ concept }) => concept === own[0]?.concept) ?? choices[0];
      return withFirst(
        first,
        others.declare(
          schemes,
          choices.filter((it) => it !== first),
        ),
      );
    },
    revise(changes) {
      const mine = changes.find(({ remove }) => remove && own.includes(remove));
      if (site && own.length > 1 && mine) return site.revise(changes);
      if (mine ? mine.add : own.length > 0) {
        const rest = others.revise(changes.filter((change) => change !== mine));
        return mine ? withFirst(mine.add, rest) : rest;
      }
      // With its place empty, a new concept or else one of the others moves up into it.
      const heir = elsewhere
        .flatMap(({ entries }) => entries)
        .find((it) => it.concept && !changes.some(({ remove }) => remove === it));
      const added = changes.find(({ add, remove }) => add && !remove);
      const rest: Change[] = changes.filter((change) => change !== mine && change !== added);
      if (added?.add) return withFirst(added.add, others.revise(rest));
      if (!mine) return others.revise(rest);
      return withFirst(
        heir && choiceOf(heir),
        others.revise(heir ? [...rest, { remove: heir }] : rest),
      );
    },
  };
}

function ccdescDefects(context: Context, sites: readonly Site[]): Defect[] {
  const site = ccdescIn(context, sites);
  if (!site) return [];
  const file = context.project.fileOf(site.value);
  const label = at(site.value, "concept-desc");
  const choices = site.declarations.flatMap(({ entries }) => entries).map(choiceOf);
  const [first, ...rest] = choices.filter((choice) => choice !== undefined);
  if (site.value.style === "list" && first) {
    const edits = [
      ...setFirst(context, first),
      ...(rest.length > 0 ? inHeader(context, LIPICS_CLASS, rest) : []),
    ];
    const message =
      "lipics_article prints one concept from ccdesc, and cannot read a list. Put the others in header-includes.";
    const repair = { title: "Keep the first here and move the others", edits };
    return [
      { code: "not-printed", message, span: site.span, ...(choices.every(Boolean) && { repair }) },
    ];
  }
  if (!label || !textOf(file, label).includes("~")) return [];
  const edits = setValue(
    file,
    label,
    scalar(label.text.replace(/ ?~ ?/g, PANDOC_TILDE), label.flow ? "'" : ""),
  );
  return [
    {
      code: "not-printed",
      message:
        "Pandoc escapes this tilde, so the area and the concept print as one name. Write a backslash and a space.",
      span: { uri: label.uri, start: label.start, end: label.end },
      repair: { title: "Write the tilde as a backslash and a space", edits },
    },
  ];
}
