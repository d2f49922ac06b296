export const SCHEMES = ["ccs2012", "ccs1998", "terms"] as const;
export type AcmScheme = (typeof SCHEMES)[number];
/** `custom` is a user's own tree, which is stored in the model that was trained on it. */
export type Scheme = AcmScheme | "custom";

/** An uncoded subject descriptor under a 1998 code. */
export interface Descriptor {
  readonly label: string;
  readonly retired?: boolean;
}

/** A concept as plain data: what the loaders make and `models/` holds. */
export interface Outline {
  /** Names the concept wherever it sits: the last number of a 2012 id, a 1998 code, a term. */
  readonly key: string;
  readonly label: string;
  /** The keys of the concepts below it. */
  readonly narrower?: readonly string[];
  readonly synonyms?: readonly string[];
  /** What belongs here, in a line. For ACM's schemes a model wrote it: say so where it is shown. */
  readonly note?: string;
  /** Phrases that its papers use. */
  readonly cues?: readonly string[];
  readonly descriptors?: readonly Descriptor[];
  readonly retired?: boolean;
  /** For a retired concept, the ids that ACM points to instead. */
  readonly successors?: readonly string[];
}

export interface TaxonomyOutline {
  readonly scheme: Scheme;
  /** The keys of the top level. */
  readonly areas: readonly string[];
  readonly concepts: readonly Outline[];
}

/** A concept at one place in the tree. One that has several parents is several of these. */
export interface Concept extends Omit<Outline, "narrower"> {
  readonly scheme: Scheme;
  /** What papers and scripts call it: a whole dotted path (2012), a code (1998) or a name. */
  readonly id: string;
  /** Its place in `Taxonomy.concepts`. */
  readonly index: number;
  /** 1 for an area. */
  readonly depth: number;
  readonly parent: Concept | undefined;
  readonly children: readonly Concept[];
}

/** A tree of concepts. Every scheme, a user's own too, is one of these. */
export class Taxonomy {
  readonly scheme: Scheme;
  readonly areas: readonly Concept[];
  /** Depth first, so that a parent comes before its children. */
  readonly concepts: readonly Concept[];
  readonly #byId = new Map<string, Concept>();
  readonly #byKey = new Map<string, Concept[]>();

  constructor(readonly outline: TaxonomyOutline) {
    const { scheme } = outline;
    const outlines = new Map(outline.concepts.map((concept) => [concept.key, concept]));
    const concepts: Concept[] = [];
    const add = (key: string, parent?: Concept): Concept => {
      const { narrower = [], ...fields } = outlines.get(key) ?? { key, label: key };
      // A 1998 code already spells its path.
      const id = parent && scheme !== "ccs1998" ? `${parent.id}.${key}` : key;
      const children: Concept[] = [];
      const depth = (parent?.depth ?? 0) + 1;
      const concept = { scheme, id, index: concepts.length, depth, parent, children, ...fields };
      concepts.push(concept);
      this.#byId.set(id, concept);
      this.#byKey.set(key, [...this.paths(key), concept]);
      for (const child of narrower) children.push(add(child, concept));
      return concept;
    };
    this.scheme = scheme;
    this.areas = outline.areas.map((key) => add(key));
    this.concepts = concepts;
  }

  get(id: string): Concept | undefined {
    return this.#byId.get(id);
  }

  /** Every place where the concept with this key sits. */
  paths(key: string): readonly Concept[] {
    return this.#byKey.get(key) ?? [];
  }
}

/** From the concept's area down to the concept itself. */
export function lineage(concept: Concept): Concept[] {
  return concept.parent ? [...lineage(concept.parent), concept] : [concept];
}

/** The concept and all that lies below it. */
export function subtree(concept: Concept): Concept[] {
  return [concept, ...concept.children.flatMap(subtree)];
}

export function areaOf(concept: Concept): Concept {
  return concept.parent ? areaOf(concept.parent) : concept;
}

/** Whether `concept` lies below `ancestor`, on this path. */
export function isBelow(concept: Concept, ancestor: Concept): boolean {
  return !!concept.parent && (concept.parent === ancestor || isBelow(concept.parent, ancestor));
}

/** Whether one is an ancestor of the other, which makes declaring both redundant. */
export function areRelated(a: Concept, b: Concept): boolean {
  return isBelow(a, b) || isBelow(b, a);
}

/** How a concept is named to people: `Area → Leaf`, or `H.3.3 Label` in the 1998 scheme. */
export function displayName(concept: Concept): string {
  if (concept.scheme === "ccs1998") return `${concept.id} ${concept.label}`;
  return concept.parent ? `${areaOf(concept).label} → ${concept.label}` : concept.label;
}

/** An area alone says too little, and breaks some classes; ACM forbids a retired code. */
export const isDeclarable = ({ parent, children, retired }: Concept): boolean =>
  !retired && (parent !== undefined || children.length === 0);
