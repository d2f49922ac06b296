/** Declaring the concepts that an assistant names. One wrong name refuses them all. */
import { InputError } from "../../input-error.ts";
import { MEDIUM } from "../../rules/claims.ts";
import { claimsOf } from "../../rules/claims.ts";
import { isProblem } from "../../rules/finding.ts";
import { asWritten, quote, SCHEME_NAMES } from "../../rules/wording.ts";
import { isDeclarable, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { conceptsNamed, resolveConcept, UnresolvedName } from "../authoring/concept-names.ts";
import { ownChoices, schemesOf, toItem } from "../authoring/concepts.ts";
import { declareConcepts } from "../authoring/declare.ts";
import { pasteForms } from "../authoring/forms.ts";
import type { ConceptItem, Forms } from "../authoring/types.ts";
import { save } from "../files/save.ts";
import { repairOf } from "../fix.ts";
import type { Target } from "../inputs/input.ts";
import type { Host } from "../ports.ts";
import { draftAt } from "./draft-at.ts";
import { conceptLine } from "./wording.ts";

export interface NamedConcept {
  /** An id or a code, or else a label. */
  readonly id: string;
  readonly weight?: number;
}

export interface Declared {
  readonly declared: readonly ConceptItem[];
  /** A line for each concept or unknown entry. */
  readonly removed: readonly string[];
  /** The names of the files that changed. */
  readonly files: readonly string[];
  /** The errors and warnings that the paper still has. */
  readonly problems: readonly string[];
  readonly notes: readonly string[];
}

const NEAREST = 5;
const CODE_1998 = /^\s*[A-K]\.[\dm]/i;

/** For a name that is spelt like no concept: those around its last real part, or like it in meaning. */
function nearestTo({ models }: Host, scheme: AcmScheme, name: string): ConceptItem[] {
  const taxonomy = models.schemes[scheme];
  const parts = name.trim().split(".");
  const prefixes = parts.map((_, place) => parts.slice(0, place + 1).join("."));
  const above = prefixes.flatMap((id) => taxonomy.get(id) ?? []).at(-1);
  const around = [
    ...taxonomy.paths(parts.at(-1) ?? ""),
    ...(above ? [above, ...above.children] : []),
  ];
  const near =
    around.length > 0
      ? around
      : models.shipped
          .model(scheme)
          .search(name, NEAREST)
          .flatMap(({ id }) => taxonomy.get(id) ?? []);
  return near
    .filter(isDeclarable)
    .slice(0, NEAREST)
    .map((concept) => toItem({ concept }));
}

function refusalOf(host: Host, scheme: AcmScheme, name: string, error: InputError): string {
  if (error instanceof UnresolvedName)
    return [error.message, ...error.candidates.map(conceptLine)].join("\n");
  const near = nearestTo(host, scheme, name).map(conceptLine);
  const problem = `${quote(name)} is not one of the ${SCHEME_NAMES[scheme]} that a paper may declare.`;
  return [near.length > 0 ? `${problem} The nearest:` : problem, ...near].join("\n");
}

/** Each concept once. Throws one `InputError` for all the names that stand for none. */
function resolveAll(host: Host, named: readonly NamedConcept[], among: AcmScheme[]): ConceptItem[] {
  const found = new Map<string, ConceptItem>();
  const refusals: string[] = [];
  for (const { id: name, weight } of named) {
    // Many General Terms are also descriptors.
    const isTerm =
      among.includes("terms") && conceptsNamed(host.models.schemes, ["terms"], name).length > 0;
    try {
      const item = resolveConcept(host, name, isTerm ? ["terms"] : among);
      if (!found.has(item.id))
        found.set(item.id, item.scheme === "ccs2012" ? { ...item, weight } : item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(refusalOf(host, among[0] ?? "ccs2012", name, error));
    }
  }
  if (refusals.length > 0) throw new InputError(["Nothing was declared.", ...refusals].join("\n"));
  return [...found.values()];
}

/** Every form of these concepts, for a paper that is not at hand. */
export function formsOfNamed(
  host: Host,
  named: readonly NamedConcept[],
): { declared: ConceptItem[]; forms: Forms } {
  const is1998 = named.some(({ id }) => CODE_1998.test(id));
  const declared = resolveAll(host, named, is1998 ? ["ccs1998", "terms"] : ["ccs2012"]).map(
    (item) => (is1998 ? item : { ...item, weight: item.weight ?? MEDIUM }),
  );
  return { declared, forms: pasteForms(host, declared) };
}

/**
 * Makes the paper declare exactly these concepts, and saves it. It keeps what it has in any scheme
 * that none of them is in, and the weight and descriptors of a concept that is named without them.
 */
export async function declareAt(
  host: Host,
  target: Target,
  named: readonly NamedConcept[],
): Promise<Declared> {
  const { input, draft, notes } = await draftAt(host, target);
  if (!input.reread) throw new InputError(`${input.id} cannot be edited. Name its source.`);
  const before = ownChoices(host, draft).map((choice) => toItem(choice));
  const chosen = resolveAll(host, named, schemesOf(draft.paper)).map((item) => {
    const old = before.find(({ id }) => id === item.id);
    if (item.scheme === "ccs2012") return { ...item, weight: item.weight ?? old?.weight ?? MEDIUM };
    return { ...item, descriptors: item.descriptors ?? old?.descriptors };
  });
  const others = before.filter(({ scheme }) => !chosen.some((it) => it.scheme === scheme));
  const declared = [...chosen, ...others];
  const unknown = claimsOf(draft.paper.declarations, host.models.schemes).filter(
    ({ concept, scheme }) => !concept && chosen.some((it) => it.scheme === scheme),
  );
  const unwanted = unknown.flatMap(({ entries }) => entries);
  const { edits } = await declareConcepts(host, draft, declared, unwanted);
  const { revisions, remaining } = await repairOf(host, input, draft, { edits, titles: [] });
  await save(host.files, revisions);
  const gone = before.filter(({ id }) => !declared.some((it) => it.id === id));
  return {
    declared,
    removed: [...gone.map(conceptLine), ...unknown.map(({ entry }) => asWritten(entry))],
    files: revisions.map(({ name }) => name),
    problems: remaining.filter(isProblem).map(({ message, code }) => `${message} [${code}]`),
    notes,
  };
}
