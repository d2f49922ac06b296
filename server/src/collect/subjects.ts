import { choiceOf } from "../paper/declared.ts";
import type { Choice } from "../paper/paper.ts";
import { readProse, schemeOfProse } from "../formats/prose/prose.ts";
import { splitKeywords } from "../formats/prose/keywords.ts";
import { passageOf } from "../formats/prose/passage.ts";
import type { Labels } from "../paper/record.ts";
import { byLabels } from "../taxonomy/lookup.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { AcmScheme, Concept } from "../taxonomy/taxonomy.ts";

/** What repositories put before a code or a path, as in `ACM: H.3.3` and `CCS → Area → Leaf`. */
const SCHEME_PREFIX = /^(?:(?:ACM|CCS|1998|2012)(?:[ -]?class(?:es|ification)?)?[ :→>-]*)+/i;
/** A code's whole path, as in `H.: Information Systems/H.3: ...`, names only its last step. */
const CODE_ANCESTORS = /^[A-K]\.?:.*\/(?=[A-K]\.[\dm])/;
const CODE_FIRST = /^[A-K]\. ?(?:\d|m\b)/i;
/** Also matches `h.3.3` and `I2.7`, which authors type into a field that is meant for codes. */
const LOOSE_CODE = /\b([A-K])(?:\. ?|(?=\d\.\d))((?:\d{1,2}|m)(?:\.(?:\d{1,2}|m)){0,2})\b/gi;
const PATH = /→|->|>|~|::|--|—/;
const ID = /^\d{8}(?:\.\d{8})*$/;

/** HAL adds a descriptor's number to its code, as in `H.3.3.2` or `J.3.0`. ACM has no such codes. */
function withoutDescriptor(code: string, { ccs1998 }: Schemes): string {
  const parent = ccs1998.get(code.replace(/\.\d+$/, ""));
  return !ccs1998.get(code) && parent?.descriptors?.length ? parent.id : code;
}

/** The concepts in a text that stood under a CCS heading. */
export function conceptsInList(text: string, headed: AcmScheme, schemes: Schemes): Choice[] {
  const list = text.replace(LOOSE_CODE, (_, area: string, rest: string) =>
    withoutDescriptor(`${area.toUpperCase()}.${rest.toLowerCase()}`, schemes),
  );
  return readProse(schemeOfProse(list, headed), passageOf(list), schemes).flatMap(
    (entry) => choiceOf(entry) ?? [],
  );
}

/** The concepts in a subject that is clearly CCS: 1998 codes, a 2012 path or a 2012 id. */
export function explicitConcepts(subject: string, schemes: Schemes): Choice[] {
  const text = subject.replace(SCHEME_PREFIX, "").replace(CODE_ANCESTORS, "");
  const byId = ID.test(text) && (schemes.ccs2012.get(text) ?? schemes.ccs2012.paths(text)[0]);
  if (byId) return [{ concept: byId }];
  // arXiv also lists MSC classes beside the codes, as in `68T50; I.2.7`.
  if (text.split(/[,;] ?/).some((item) => CODE_FIRST.test(item))) {
    return conceptsInList(text, "ccs1998", schemes);
  }
  const [area = "", ...below] = text.split(PATH);
  const isPath = below.length > 0 && byLabels(schemes.ccs2012, [area])[0]?.depth === 1;
  return isPath ? conceptsInList(text, "ccs2012", schemes) : [];
}

/**
 * Separates a record's subjects into concepts and keywords. A bare label, such as `Privacy`, may be
 * a keyword. It counts as a concept only if the record has no 2012 id or path, just one concept has
 * that label, and either it is spelt exactly as ACM spells it or all the subjects are labels.
 */
export function splitSubjects(
  subjects: readonly string[],
  schemes: Schemes,
): { named: Choice[]; keywords: string[] } {
  let found = subjects.map((subject) => explicitConcepts(subject, schemes));
  if (!found.flat().some(({ concept }) => concept.scheme === "ccs2012")) {
    const byLabel = subjects.map((subject) => onlyConceptLabelled(subject, schemes));
    const allNamed = byLabel.every((concept, at) => concept ?? found[at]?.length);
    found = found.map((named, at) => {
      const concept = byLabel[at];
      const isConcept = concept && (allNamed || concept.label === subjects[at]);
      return isConcept ? [{ concept }] : named;
    });
  }
  return {
    named: found.flat(),
    keywords: keywordsIn(subjects.filter((_, i) => !found[i]?.length)),
  };
}

function onlyConceptLabelled(label: string, schemes: Schemes): Concept | undefined {
  const [first, ...others] = byLabels(schemes.ccs2012, [label]);
  return others.every(({ key }) => key === first?.key) ? first : undefined;
}

export function keywordsIn(lists: readonly string[]): string[] {
  return [...new Set(lists.flatMap(splitKeywords))];
}

export function isLabelled({ ccs2012, ccs1998, generalTerms }: Labels): boolean {
  return ccs2012.length + ccs1998.length + generalTerms.length > 0;
}

/** For each scheme, the labels of `first`, or those of `second` if `first` has none. */
export function mergeLabels(first: Labels, second: Labels): Labels {
  return {
    ccs2012: first.ccs2012.length > 0 ? first.ccs2012 : second.ccs2012,
    ccs1998: first.ccs1998.length > 0 ? first.ccs1998 : second.ccs1998,
    generalTerms: first.generalTerms.length > 0 ? first.generalTerms : second.generalTerms,
  };
}
